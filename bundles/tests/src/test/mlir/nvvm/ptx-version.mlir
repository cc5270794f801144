// RUN: opt --pass-pipeline=builtin.module(gpu.module(nvvm-select-ptx))

// CHECK: @enough [#nvvm.target<chip = "sm_90">]
gpu.module @enough [#nvvm.target<chip = "sm_90">] {
  llvm.func @f(%i: i32) {
    nvvm.nanosleep %i
    llvm.return
  }
}

// CHECK: @raised [#nvvm.target<chip = "sm_90", features = "+ptx80">]
gpu.module @raised [#nvvm.target<chip = "sm_90">] {
  llvm.func @f() {
    %0 = nvvm.elect.sync -> i1
    llvm.return
  }
}

// CHECK: @stated [#nvvm.target<chip = "sm_90", features = "+ptx86">]
gpu.module @stated [#nvvm.target<chip = "sm_90", features = "+ptx86">] {
  llvm.func @f() {
    %0 = nvvm.elect.sync -> i1
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90", features = "+ptx78">] {
  llvm.func @f() {
    // expected-error@+1 {{needs +ptx80 or later, but its module's target has +ptx78}}
    %0 = nvvm.elect.sync -> i1
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100a">] {
  llvm.func @f() {
    // expected-error@+1 {{is not available on sm_100a, its module's chip; it is on sm_90a}}
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  llvm.func @f() {
    // expected-error@+1 {{is for NVIDIA's chips, but its module is for gfx942}}
    nvvm.barrier0
    llvm.return
  }
}
