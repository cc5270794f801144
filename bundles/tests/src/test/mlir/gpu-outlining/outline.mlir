// RUN: opt --gpu-kernel-outlining

// CHECK: module attributes {gpu.container_module}
// CHECK: gpu.launch_func async [%arg2] @host_kernel::@host_kernel blocks in (%arg0, %c1, %c1)
// CHECK-SAME: args(%arg1 : f32)
// CHECK: gpu.launch_func @named::@second
// CHECK: gpu.module @host_kernel
// CHECK-NEXT: gpu.func @host_kernel(%arg0: f32) workgroup(%arg1 : memref<8xf32, 3>) kernel
// CHECK-SAME: known_block_size = array<i32: 8, 1, 1>}
// CHECK: func.call @twice(%arg0)
// CHECK-NEXT: memref.store %0, %arg1[%thread_id_x]
// CHECK-NEXT: gpu.return
// CHECK: func.func private @twice
// CHECK: gpu.module @named
// CHECK-NEXT: gpu.func @second() kernel
// CHECK-NOT: @twice
func.func private @twice(%x: f32) -> f32 {
  %sum = arith.addf %x, %x : f32
  return %sum : f32
}

func.func @host(%n: index, %x: f32, %ready: !gpu.async.token) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %done = gpu.launch async [%ready] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) workgroup(%tile: memref<8xf32, 3>) {
    %y = func.call @twice(%x) : (f32) -> f32
    memref.store %y, %tile[%tx] : memref<8xf32, 3>
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@named) function(@second) {
    gpu.terminator
  }
  return
}
