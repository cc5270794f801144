// REQUIRES: opt, llc
// RUN: opt --compile-nvptx=format=binary

// Only the product that allows it is fused, and a shuffle needs PTX 6.0 even on an older chip.
// CHECK: gpu.binary @kernels
// CHECK-SAME: #nvvm.target<O = 3, chip = "sm_52">, assembly = "
// CHECK-SAME: .version 6.0\0A.target sm_52
// CHECK-SAME: .visible .entry arithmetic
// CHECK-SAME: mul.rn.f32
// CHECK-SAME: add.rn.f32
// CHECK-SAME: fma.rn.f32
// CHECK-SAME: div.rn.f32
// CHECK-SAME: shfl.sync.bfly
// CHECK: gpu.module @other_vendor
gpu.module @kernels [#nvvm.target<O = 3, chip = "sm_52">] {
  llvm.func @arithmetic(%p: !llvm.ptr, %a: f32, %b: f32, %i: i32) attributes {nvvm.kernel} {
    %0 = llvm.fmul %a, %b : f32
    %1 = llvm.fadd %0, %a : f32
    %2 = llvm.fmul %1, %b {fastmathFlags = #llvm.fastmath<contract>} : f32
    %3 = llvm.fadd %2, %a {fastmathFlags = #llvm.fastmath<contract>} : f32
    %4 = llvm.fdiv %3, %b : f32
    %5 = nvvm.shfl.sync bfly %i, %4, %i, %i : f32 -> f32
    llvm.store %5, %p : f32, !llvm.ptr
    llvm.return
  }
}
gpu.module @other_vendor [#rocdl.target<chip = "gfx942">] {
}

// -----

gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
  llvm.func @__nv_expf(f32) -> f32
  llvm.func @never_called()
  llvm.func @malloc(i64) -> !llvm.ptr
  llvm.func @kernel(%x: f32, %size: i64) attributes {nvvm.kernel} {
    %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
    // expected-error@+1 {{uses @__nv_expf, which its gpu.module declares but does not define}}
    %0 = llvm.call @__nv_expf(%x) : (f32) -> f32
    llvm.store %0, %p : f32, !llvm.ptr
    llvm.return
  }
}

// -----

// expected-error@+1 {{failed with status}}
gpu.module @crashes_llvm [#nvvm.target<chip = "sm_80">] {
  llvm.func @kernel(%p: !llvm.ptr, %x: f64) attributes {nvvm.kernel} {
    %0 = llvm.intr.sin(%x) : (f64) -> f64
    llvm.store %0, %p : f64, !llvm.ptr
    llvm.return
  }
}

// -----

gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
  // expected-error@+1 {{which PTX cannot spell}}
  llvm.func @"my kernel"() attributes {nvvm.kernel} {
    llvm.return
  }
}

// -----

// expected-error@+1 {{'+warp-drive' is not a recognized feature}}
gpu.module @kernels [#nvvm.target<chip = "sm_80", features = "+warp-drive">] {
  llvm.func @kernel() attributes {nvvm.kernel} {
    llvm.return
  }
}

// -----

// expected-error@+1 {{linking libraries is not supported}}
gpu.module @kernels [#nvvm.target<chip = "sm_80", link = ["libdevice.bc"]>] {
}
