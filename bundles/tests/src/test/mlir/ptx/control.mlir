// RUN: run nvvm --set chip=sm_90
// RUN: run nvvm --set chip=sm_90 | ptxas -arch=sm_90 - -o /dev/null | check NONE

// Block arguments are assigned all at once.
// CHECK: st.global.b32 {{.*}}, [[A:%r\d+]];
// CHECK: mov.b32 [[SAVED:%r\d+]], [[A]];
// CHECK: mov.b32 [[A]], [[B:%r\d+]];
// CHECK-NEXT: mov.b32 [[B]], [[SAVED]];
gpu.module @m {
  gpu.func @swap(%x: i32, %y: i32, %n: index, %out: memref<?xi32>) kernel {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %last:2 = scf.for %i = %zero to %n step %one iter_args(%a = %x, %b = %y) -> (i32, i32) {
      memref.store %a, %out[%i] : memref<?xi32>
      scf.yield %b, %a : i32, i32
    }
    gpu.return
  }
}

// -----

// A name that PTX cannot spell is escaped, and halves and small integers cross calls as the ABI has them.
// CHECK: .func (.param .align 2 .b8 $parameter_result[2]) $$pick$3b$20$7d(
// CHECK-NEXT: .param .b32 $parameter0,
// CHECK: .visible .entry caller(
// CHECK-NEXT: .param .u8 $parameter0,
// CHECK: .maxntid 64, 1, 1
// CHECK: call ($argument_result), $$pick$3b$20$7d, ($argument0, $argument1);
gpu.module @m {
  llvm.func internal @"pick; }"(%which: i1, %x: f16) -> f16 attributes {no_inline} {
    %negated = llvm.fneg %x : f16
    %picked = llvm.select %which, %x, %negated : i1, f16
    llvm.return %picked : f16
  }
  llvm.func @caller(%which: i1, %x: f16, %out: !llvm.ptr) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 64, 1, 1>} {
    %y = llvm.call @"pick; }"(%which, %x) : (i1, f16) -> f16
    llvm.store %y, %out : f16, !llvm.ptr
    llvm.return
  }
}
