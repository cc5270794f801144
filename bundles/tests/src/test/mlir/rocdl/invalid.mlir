// RUN: opt

// expected-error@+1 {{abi must be one of}}
gpu.module @m [#rocdl.target<abi = "300">] {}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  llvm.func @f() {
    // expected-error@+1 {{needs gfx12 or later, but its module is for gfx942}}
    rocdl.s.barrier.signal id = -1
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx700">] {
  llvm.func @f(%i: i32) {
    // expected-error@+1 {{needs gfx8 or later}}
    %0 = rocdl.ds_bpermute %i, %i : (i32, i32) -> i32
    llvm.return
  }
}
