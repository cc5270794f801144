// RUN: opt --convert-gpu-to-nvvm

// CHECK-COUNT-2: nvvm.shfl.sync
// CHECK-NOT: nvvm.shfl.sync
gpu.module @m {
  gpu.func @swap(%v: f64, %offset: i32, %width: i32) -> f64 {
    %r, %valid = gpu.shuffle xor %v, %offset, %width : f64
    gpu.return %r : f64
  }
}

// -----

// CHECK-COUNT-4: nvvm.shfl.sync
// CHECK-NOT: nvvm.shfl.sync
gpu.module @m {
  gpu.func @swap(%v: i128, %offset: i32, %width: i32) -> i128 {
    %r, %valid = gpu.shuffle xor %v, %offset, %width : i128
    gpu.return %r : i128
  }
}
