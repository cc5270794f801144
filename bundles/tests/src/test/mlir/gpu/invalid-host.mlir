// RUN: opt

func.func @f(%n: index) {
  // expected-error@+1 {{gpu.container_module}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{no gpu.module or gpu.binary named 'other'}}
    gpu.launch_func @other::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{is not defined}}
    gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{not marked as a kernel}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{its kernel}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

// expected-error@+1 {{only for a builtin.module}}
func.func private @f() attributes {gpu.container_module}

// -----

// expected-error@+1 {{needs three sizes}}
func.func private @f() attributes {gpu.known_block_size = array<i32: 4, 4>}

// -----

func.func @f() {
  // expected-error@+1 {{needs 1 sizes}}
  %b = gpu.alloc () : memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error@+1 {{one shape}}
  gpu.memcpy %a, %b : memref<4xf32>, memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32>, %x: i32) {
  // expected-error@+1 {{cannot fill}}
  gpu.memset %a, %x : memref<4xf32>, i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{power of two}}
  %r:2 = gpu.rotate %x, 1, 12 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{offset below its width}}
  %r:2 = gpu.rotate %x, 8, 8 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{takes a lane}}
  %r = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @f(%l: index, %x: vector<2xf32>) {
  // expected-error@+1 {{cannot deal out}}
  gpu.warp_execute_on_lane_0(%l)[32] args(%x : vector<2xf32>) {
  ^bb0(%whole: vector<32xf32>):
  }
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<16x16xf16, "AOp">, %m: memref<256xf16>, %i: index) {
  // expected-error@+1 {{can store only}}
  gpu.subgroup_mma_store_matrix %a, %m[%i] {leadDimension = 16 : index} : !gpu.mma_matrix<16x16xf16, "AOp">, memref<256xf16>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error@+1 {{its mapping is for 2}}
  scf.forall (%i) in (%n) {
  } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}

// -----

// expected-error@+1 {{holds si8, ui8}}
func.func private @f(!gpu.mma_matrix<16x16xbf16, "AOp">)

// -----

func.func @f() {
  // expected-error@+1 {{name its result}}
  gpu.wait async
  return
}
