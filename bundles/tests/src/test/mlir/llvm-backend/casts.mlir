// REQUIRES: opt, llc
// RUN: run nvvm-llvm --set chip=sm_90
// RUN: run rocdl --set emit=isa | check NONE

// LLVM's own PTX for this tests the float's bits against zero, which gives the opposite answer.
// CHECK: cvt.rzi.s32.f32
gpu.module @m {
  gpu.func @truth(%x: f32, %y: bf16, %out: memref<2xi1>) kernel {
    %a = arith.fptoui %x : f32 to i1
    %b = arith.fptosi %y : bf16 to i1
    %both = arith.xori %a, %b : i1
    %first = arith.constant 0 : index
    memref.store %both, %out[%first] : memref<2xi1>
    gpu.return
  }
}

// -----

// A true i1 is -1, which is 0xBF80.
// CHECK: selp.b16 {{.*}}, 0xBF80, 0x0000
gpu.module @m {
  gpu.func @minus_one(%x: i1, %out: memref<bf16>) kernel {
    %y = arith.sitofp %x : i1 to bf16
    memref.store %y, %out[] : memref<bf16>
    gpu.return
  }
}

// -----

// There is no library to call for 128 bits, and bf16 is rounded once.
// CHECK-NOT: call
// CHECK: cvt.rn.bf16.f32
gpu.module @m {
  gpu.func @wide(%x: i128, %out: memref<bf16>) kernel {
    %y = arith.sitofp %x : i128 to bf16
    memref.store %y, %out[] : memref<bf16>
    gpu.return
  }
}
