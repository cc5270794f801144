// RUN: run rocdl --set chip=gfx942 --set emit=mlir

module attributes {gpu.container_module} {
  gpu.module @k {
    // expected-error@+1 {{takes 80000 bytes, but gfx942 allows a kernel to declare 65536}}
    gpu.func @k(%arg0: memref<64xf32>) workgroup(%arg1 : memref<20000xf32, #gpu.address_space<workgroup>>) kernel {
      %thread_id_x = gpu.thread_id  x
      %block_id_x = gpu.block_id  x
      %0 = memref.load %arg0[%thread_id_x] : memref<64xf32>
      memref.store %0, %arg1[%thread_id_x] : memref<20000xf32, #gpu.address_space<workgroup>>
      gpu.barrier
      %1 = memref.load %arg1[%block_id_x] : memref<20000xf32, #gpu.address_space<workgroup>>
      memref.store %1, %arg0[%thread_id_x] : memref<64xf32>
      gpu.return
    }
  }
}

// -----

// RUN: run nvvm

// Padding counts.
gpu.module @m {
  gpu.func @k() workgroup(
      %a: memref<1xf32, #gpu.address_space<workgroup>>,
      // expected-error@+1 {{takes 49148 bytes, after 16 for others, but sm_80 allows a kernel to declare 49152}}
      %b: memref<12287xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}

// -----

// RUN: run nvvm

// So does the buffer of a reduction.
gpu.module @m {
  gpu.func @k(%x: f32, %i: index) workgroup(%a: memref<12288xf32, #gpu.address_space<workgroup>>) kernel {
    // expected-error@+1 {{takes 132 bytes, after 49152 for others}}
    %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
    memref.store %sum, %a[%i] : memref<12288xf32, #gpu.address_space<workgroup>>
    gpu.return
  }
}

// -----

// RUN: opt

// And that of a callee, as soon as the module has a target.
gpu.module @m [#nvvm.target<chip = "sm_80">] {
  // expected-error@+1 {{takes 40000 bytes, after 40000 for others}}
  memref.global "private" @tile : memref<10000xf32, 3>
  func.func @helper() {
    %tile = memref.get_global @tile : memref<10000xf32, 3>
    return
  }
  gpu.func @k() workgroup(%a: memref<10000xf32, #gpu.address_space<workgroup>>) kernel {
    func.call @helper() : () -> ()
    gpu.return
  }
}

// -----

// RUN: run nvvm

// Each kernel has the whole limit to itself.
// CHECK: .entry first
// CHECK: .entry second
gpu.module @m {
  gpu.func @first() workgroup(%a: memref<12288xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
  gpu.func @second() workgroup(%a: memref<12288xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}

// -----

// RUN: opt --convert-gpu-to-rocdl=chipset=gfx942

// With no target, a named pass sets no limit and adds no alignment.
// CHECK: @__wg_k_0() {addr_space = 3 : i32} : !llvm.array<20000 x f32>
gpu.module @m {
  gpu.func @k() workgroup(%a: memref<20000xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}
