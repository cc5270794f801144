// RUN: opt --pass-pipeline='builtin.module(gpu.module(lower-to{dialects=llvm,rocdl}))'

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  // expected-error@+1 {{takes 80000 bytes, but gfx942 allows a kernel to declare 65536}}
  gpu.func @f() workgroup(%b: memref<20000xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1100">] {
  gpu.func @f(%x: f32, %i: i32) {
    %width = arith.constant 64 : i32
    // expected-error@+1 {{a wavefront has 32 lanes}}
    %0, %1 = gpu.shuffle xor %x, %i, %width : f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{give the gpu.module a target}}
    %0 = gpu.all_reduce add %x uniform {} : (f32) -> f32
    gpu.return
  }
}
