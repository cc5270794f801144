// RUN: run nvvm | check PTX
// RUN: run nvvm-llvm --set emit=mlir | check IR
// RUN: run rocdl --set emit=mlir | check IR
// RUN: run multi-target --set chips=sm_80,sm_90 --set emit=binary | check BINARY

// PTX: .entry fill_kernel(
// IR: gpu.launch_func @fill_kernel::@fill_kernel
// IR: llvm.func @fill_kernel(
// BINARY: gpu.launch_func @fill_kernel::@fill_kernel
// BINARY: gpu.binary @fill_kernel {{.*}}sm_90
func.func @fill(%out: memref<64xf32>, %x: f32, %n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %y = func.call @twice(%x) : (f32) -> f32
    memref.store %y, %out[%tx] : memref<64xf32>
    gpu.terminator
  }
  return
}
func.func private @twice(%x: f32) -> f32 {
  %y = arith.addf %x, %x : f32
  return %y : f32
}

// -----
// RUN: run nvvm --set emit=binary

// CHECK: gpu.binary @written
// CHECK: gpu.binary @beside_kernel
gpu.module @written {
  gpu.func @empty() kernel {
    gpu.return
  }
}
func.func @beside(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}
