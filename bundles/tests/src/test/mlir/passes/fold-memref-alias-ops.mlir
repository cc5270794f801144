// RUN: opt --fold-memref-alias-ops

// CHECK: affine_map<()[s0] -> (s0 * 2 + 1)>
// CHECK-LABEL: @views
// CHECK-NEXT: %[[COLUMN:.*]] = affine.apply #map()[%arg1]
// CHECK-NEXT: memref.load %arg0[%arg2, %[[COLUMN]]]
// CHECK: %[[SPLIT:.*]]:2 = affine.delinearize_index %arg1 into (%sizes#0, 8)
// CHECK-NEXT: memref.store %{{.*}}, %arg0[%[[SPLIT]]#0, %[[SPLIT]]#1]
// CHECK-NEXT: %[[ROW:.*]] = affine.linearize_index disjoint [%arg1, %arg2] by (%arg3, 2)
// CHECK-NEXT: memref.store %{{.*}}, %arg0[%[[ROW]], %arg1]
func.func @views(%m: memref<?x8xf32>, %i: index, %j: index, %n: index) {
  %row = memref.subview %m[%j, 1] [1, 3] [1, 2] : memref<?x8xf32> to memref<3xf32, strided<[2], offset: ?>>
  %x = memref.load %row[%i] : memref<3xf32, strided<[2], offset: ?>>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x8xf32> into memref<?xf32>
  memref.store %x, %flat[%i] : memref<?xf32>
  %pairs = memref.expand_shape %m [[0, 1], [2]] output_shape [%n, 2, 8] : memref<?x8xf32> into memref<?x2x8xf32>
  memref.store %x, %pairs[%i, %j, %i] : memref<?x2x8xf32>
  return
}

// -----

// CHECK-LABEL: @vectors_stay_adjacent
// CHECK: vector.load %arg0[%arg1, %arg1]
// CHECK: vector.store %{{.*}}, %subview[
func.func @vectors_stay_adjacent(%m: memref<8x8xf32>, %i: index) {
  %row = memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<8x8xf32> to memref<8xf32, strided<[1], offset: ?>>
  %x = vector.load %row[%i] : memref<8xf32, strided<[1], offset: ?>>, vector<4xf32>
  %tile = vector.broadcast %x : vector<4xf32> to vector<2x4xf32>
  %even = memref.subview %m[0, 0] [4, 8] [2, 1] : memref<8x8xf32> to memref<4x8xf32, strided<[16, 1]>>
  vector.store %tile, %even[%i, %i] : memref<4x8xf32, strided<[16, 1]>>, vector<2x4xf32>
  return
}
