// RUN: opt

// expected-error@+1 {{abi must be one of}}
gpu.module @m [#rocdl.target<abi = "300">] {}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  llvm.func @f() {
    // expected-error@+1 {{is not available on gfx942}}
    rocdl.s.barrier.signal id = -1
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx700">] {
  llvm.func @f(%i: i32) {
    // expected-error@+1 {{is not available on gfx700}}
    %0 = rocdl.ds_bpermute %i, %i : (i32, i32) -> i32
    llvm.return
  }
}

// -----

// expected-error@+1 {{cannot have 'rocdl.kernel', which is only for llvm.func}}
module attributes {rocdl.kernel} {}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{byteSel}}
  %0 = rocdl.cvt.f32.fp8 %i[4] : f32
  llvm.return
}
