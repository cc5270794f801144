// RUN: opt --canonicalize --cse
// RUN: run nvvm --set emit=mlir | check LOWERED

// Within the branch, only one lane would run the shuffle.
// CHECK: gpu.shuffle
// CHECK: scf.if
// LOWERED: nvvm.shfl.sync
// LOWERED: llvm.cond_br
module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @k(%arg0: memref<64xf32>) kernel {
      %thread_id_x = gpu.thread_id  x
      %c0 = arith.constant 0 : index
      %c1_i32 = arith.constant 1 : i32
      %c32_i32 = arith.constant 32 : i32
      %0 = memref.load %arg0[%thread_id_x] : memref<64xf32>
      %shuffleResult, %valid = gpu.shuffle  xor %0, %c1_i32, %c32_i32 : f32
      %1 = arith.cmpi eq, %thread_id_x, %c0 : index
      scf.if %1 {
        memref.store %shuffleResult, %arg0[%thread_id_x] : memref<64xf32>
      }
      gpu.return
    }
  }
}
