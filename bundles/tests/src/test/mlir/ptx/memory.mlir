// RUN: run nvvm --set chip=sm_90
// RUN: run nvvm --set chip=sm_90 | ptxas -arch=sm_90 - -o /dev/null | check NONE

// No access is wider than its alignment.
// CHECK: ld.global.v4.b32
// CHECK-COUNT-2: st.global.v2.b32
// CHECK-COUNT-4: ld.global.u8
// CHECK: st.global.b32 [{{%rd\d+}}+20]
gpu.module @m {
  llvm.func @aligned(%p: !llvm.ptr) attributes {nvvm.kernel} {
    %v = llvm.load %p {alignment = 16 : i64} : !llvm.ptr -> vector<4xf32>
    %q = llvm.getelementptr %p[5] : (!llvm.ptr) -> !llvm.ptr, f32
    llvm.store %v, %q {alignment = 8 : i64} : vector<4xf32>, !llvm.ptr
    %x = llvm.load %p {alignment = 1 : i64} : !llvm.ptr -> f32
    llvm.store %x, %q : f32, !llvm.ptr
    llvm.return
  }
}

// -----

// A pointer that is known to be into one space is made generic only where it escapes.
// CHECK: .global .align 2 .b8 table[6] = {1, 0, 0, 1};
// CHECK: .local .align 4 .b8 $local0[8];
// CHECK: st.local.b32
// CHECK: cvta.local.u64 [[GENERIC:%rd\d+]]
// CHECK: st.global.b64 {{.*}}, [[GENERIC]];
gpu.module @m {
  llvm.mlir.global internal @table(dense<[1, 256, 0]> : tensor<3xi16>) : !llvm.array<3 x i16>
  llvm.func @escape(%out: !llvm.ptr, %x: i32) attributes {nvvm.kernel} {
    %two = llvm.mlir.constant(2 : i32) : i32
    %own = llvm.alloca %two x i32 : (i32) -> !llvm.ptr
    llvm.store %x, %own : i32, !llvm.ptr
    llvm.store %own, %out : !llvm.ptr, !llvm.ptr
    llvm.return
  }
}

// -----

// Atomics keep their ordering and scope, and a byte is swapped with the word around it.
// CHECK: atom.relaxed.cta.global.add.u32
// CHECK: fence.sc.gpu;
// CHECK-NEXT: atom.acq_rel.gpu.global.max.s32
// CHECK: and.b64 {{.*}}, -4;
// CHECK: atom.release.sys.global.cas.b32
gpu.module @m {
  llvm.func @atomics(%p: !llvm.ptr, %x: i32, %b: i8) attributes {nvvm.kernel} {
    %0 = llvm.atomicrmw add %p, %x syncscope("block") monotonic : !llvm.ptr, i32
    %1 = llvm.atomicrmw max %p, %x syncscope("device") seq_cst : !llvm.ptr, i32
    %2 = llvm.atomicrmw umin %p, %b release : !llvm.ptr, i8
    llvm.return
  }
}
