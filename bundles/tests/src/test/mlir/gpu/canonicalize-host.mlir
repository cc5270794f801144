// RUN: opt --canonicalize

// CHECK-LABEL: @waits
// CHECK-NEXT: gpu.wait [%arg0]
// CHECK-NEXT: return
func.func @waits(%work: !gpu.async.token) {
  %ready = gpu.wait async
  %same = gpu.wait async [%work]
  gpu.wait [%ready, %same]
  gpu.wait
  return
}

// CHECK-LABEL: @unread_copy
// CHECK-NOT: gpu.memcpy
// CHECK: return
func.func @unread_copy(%from: memref<4xf32>) {
  %to = gpu.alloc () : memref<4xf32>
  gpu.memcpy %to, %from : memref<4xf32>, memref<4xf32>
  gpu.dealloc %to : memref<4xf32>
  return
}

// CHECK-LABEL: @given_size
// CHECK-NEXT: return %arg1
func.func @given_size(%rows: index, %columns: index) -> index {
  %two = arith.constant 2 : index
  %buffer = gpu.alloc (%rows, %columns) : memref<?x4x?xf32>
  %size = memref.dim %buffer, %two : memref<?x4x?xf32>
  return %size : index
}

// CHECK-LABEL: @launch
// CHECK: threads(%[[X:arg\d+]],
// CHECK: gpu.all_reduce add %arg1 uniform
// CHECK: gpu.printf "", %c0, %[[X]]
func.func @launch(%n: index, %x: f32) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %sum = gpu.all_reduce add %x {} : (f32) -> f32
    gpu.printf "", %bx, %tx, %sum : index, index, f32
    gpu.terminator
  }
  return
}
