// RUN: opt --convert-@name@-to-arith
// RUN: run nvvm | check PTX

// CHECK: %[[GREATER:.*]] = arith.maxui
// CHECK: %[[SMALLER:.*]] = arith.minui
// CHECK: arith.subi %[[GREATER]], %[[SMALLER]]

// PTX: .entry distances
// PTX: max.u32
// PTX: min.u32
gpu.module @kernels {
  gpu.func @distances(%values: memref<?xi32>, %origin: i32) kernel {
    %i = gpu.thread_id x
    %value = memref.load %values[%i] : memref<?xi32>
    %gap = @name@.distance %value, %origin : i32
    memref.store %gap, %values[%i] : memref<?xi32>
    gpu.return
  }
}
