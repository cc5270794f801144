// RUN: opt

// expected-error@+1 {{empty list of targets}}
gpu.module @m [] {}

// -----

// expected-error@+1 {{which is not a target}}
gpu.module @m [7] {}

// -----

// expected-error@+1 {{needs an offloading handler}}
gpu.module @m <7> {}

// -----

// expected-error@+1 {{gpu.module}}
gpu.func @f() {
  gpu.return
}

// -----

gpu.module @m {
  // expected-error@+1 {{name its arguments}}
  gpu.func @f(f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error@+1 {{cannot have results}}
  gpu.func @f(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
}

// -----

gpu.module @m {
  // expected-error@+1 {{needs three sizes}}
  gpu.func @f() attributes {known_block_size = array<i32: 1, 2>} {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error@+1 {{needs a memref for a workgroup buffer}}
  gpu.func @f() workgroup(%b: f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error@+1 {{private buffer in another address space}}
  gpu.func @f() private(%b: memref<1xf32, #gpu.address_space<workgroup>>) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error@+1 {{declares 2 workgroup buffers}}
  gpu.func @f() attributes {workgroup_attributions = 2} {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{its function declares 0}}
    gpu.return %x : f32
  }
}

// -----

gpu.module @m {
  gpu.func @f() {
    // expected-error@+1 {{needs a result in #gpu.address_space<workgroup>}}
    %0 = gpu.dynamic_shared_memory : memref<?xi8>
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f() {
    // expected-error@+1 {{gets its size from the launch}}
    %0 = gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%v: vector<[4]xf32>, %i: i32) {
    // expected-error@+1 {{one fixed dimension}}
    %0, %1 = gpu.shuffle xor %v, %i, %i : vector<[4]xf32>
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{is no kind of reduction}}
    %0 = gpu.all_reduce sum %x {} : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{either a kind of reduction or a region}}
    %0 = gpu.all_reduce %x {} : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{cannot combine values of type f32 with 'xor'}}
    %0 = gpu.all_reduce xor %x {} : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{two arguments of type f32}}
    %0 = gpu.all_reduce %x { ^bb0(%a: f32): gpu.yield %a : f32 } : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{yield one value}}
    %0 = gpu.all_reduce %x { ^bb0(%a: f32, %b: f32): gpu.yield } : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: i32) {
    // expected-error@+1 {{with 'minimumf'}}
    %0 = gpu.subgroup_reduce minimumf %x : (i32) -> i32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: i32) {
    // expected-error@+1 {{power of two as its cluster size}}
    %0 = gpu.subgroup_reduce add %x cluster(size = 6) : (i32) -> i32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: i32) {
    // expected-error@+1 {{as its cluster stride}}
    %0 = gpu.subgroup_reduce add %x cluster(size = 2, stride = 3) : (i32) -> i32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: i32) {
    // expected-error@+1 {{needs a cluster size}}
    %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (i32) -> i32
    gpu.return
  }
}

// -----

// expected-error@+1 {{at least one object}}
gpu.binary @b []

// -----

// expected-error@+1 {{needs a target}}
gpu.binary @b [#gpu.object<7, "">]

// -----

// expected-error@+1 {{a position from 0}}
gpu.binary @b <#gpu.select_object<-1>> [#gpu.object<#nvvm.target, "">]

// -----

// expected-error@+1 {{distinct names}}
module attributes {x.y = #gpu.kernel_table<[#gpu.kernel_metadata<"k", () -> ()>, #gpu.kernel_metadata<"k", () -> ()>]>} {}
