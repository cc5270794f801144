// RUN: run nvvm --set chip=sm_90
// RUN: run nvvm --set chip=sm_75 | ptxas -arch=sm_75 - -o /dev/null | check NONE

// A narrow integer lives zero-extended in 32 bits: signed operations extend it first, and results are cut.
// CHECK: ld.param.u8 [[A:%r\d+]], [$parameter0];
// CHECK: bfe.s32 [[WIDE:%r\d+]], [[A]], 0, 8;
// CHECK: div.s32 [[Q:%r\d+]], [[WIDE]], -3;
// CHECK: and.b32 [[CUT:%r\d+]], [[Q]], 255;
// CHECK: st.global.u8 {{.*}}, [[CUT]];
gpu.module @m {
  gpu.func @narrow(%a: i8, %out: memref<i8>) kernel {
    %three = arith.constant -3 : i8
    %q = arith.divsi %a, %three : i8
    memref.store %q, %out[] : memref<i8>
    gpu.return
  }
}

// -----

// CHECK: add.cc.u64 [[LOW:%rd\d+]]
// CHECK-NEXT: addc.cc.u64 [[HIGH:%rd\d+]]
// CHECK: st.global.u64 [[[OUT:%rd\d+]]], [[LOW]];
// CHECK-NEXT: st.global.u64 [[[OUT]]+8], [[HIGH]];
gpu.module @m {
  gpu.func @wide(%a: i128, %b: i128, %out: memref<i128>) kernel {
    %sum = arith.addi %a, %b : i128
    memref.store %sum, %out[] : memref<i128>
    gpu.return
  }
}

// -----

// A predicate has no form in memory, so it goes there as a byte.
// CHECK: setp.lt.u32 [[P:%p\d+]]
// CHECK: selp.b32 [[BYTE:%r\d+]], 1, 0, [[P]];
// CHECK: st.global.u8 {{.*}}, [[BYTE]];
gpu.module @m {
  gpu.func @flag(%a: i32, %b: i32, %out: memref<i1>) kernel {
    %less = arith.cmpi ult, %a, %b : i32
    memref.store %less, %out[] : memref<i1>
    gpu.return
  }
}
