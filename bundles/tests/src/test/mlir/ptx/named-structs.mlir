// RUN: run nvvm

// A struct with a name is laid out as one without.
// CHECK: st.{{.*}}+8]
gpu.module @m {
  llvm.func @k(%out: !llvm.ptr, %x: f64) attributes {nvvm.kernel} {
    %field = llvm.getelementptr %out[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"pair", (i8, f64)>
    llvm.store %x, %field : f64, !llvm.ptr
    llvm.return
  }
}
