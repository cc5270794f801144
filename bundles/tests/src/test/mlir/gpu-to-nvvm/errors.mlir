// RUN: opt --pass-pipeline='builtin.module(gpu.module(lower-to{dialects=llvm,nvvm}))'

gpu.module @m [#nvvm.target<chip = "sm_80">] {
  // expected-error@+1 {{needs a static shape}}
  gpu.func @f() workgroup(%b: memref<?xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_80">] {
  gpu.func @f(%x: f32, %i: i32) {
    %width = arith.constant 64 : i32
    // expected-error@+1 {{its width is 64, and a warp has 32 lanes}}
    %0, %1 = gpu.shuffle xor %x, %i, %width : f32
    gpu.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_80">] {
  gpu.func @f(%x: f32) {
    // expected-error@+1 {{reaches over 64 lanes}}
    %0 = gpu.subgroup_reduce add %x uniform cluster(size = 16, stride = 4) : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_80">] {
  gpu.func @f(%x: f32, %c: i1) kernel {
    scf.if %c {
      // expected-error@+1 {{mark it 'uniform'}}
      %0 = gpu.subgroup_reduce add %x : (f32) -> f32
    }
    gpu.return
  }
}
