// RUN: opt --pass-pipeline='builtin.module(gpu.module(inline))'

// CHECK-NOT: @partner
// CHECK: gpu.func @k
// CHECK: gpu.shuffle
// CHECK-NOT: call
gpu.module @m {
  func.func private @partner(%x: f32, %i: i32) -> f32 {
    %moved, %valid = gpu.shuffle xor %x, %i, %i : f32
    return %moved : f32
  }
  gpu.func @k(%x: f32, %i: i32, %out: memref<f32>) kernel {
    %y = func.call @partner(%x, %i) : (f32, i32) -> f32
    memref.store %y, %out[] : memref<f32>
    gpu.return
  }
}
