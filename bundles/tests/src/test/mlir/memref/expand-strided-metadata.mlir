// RUN: opt --expand-strided-metadata

// CHECK-DAG: #[[STRIDE:.*]] = affine_map<()[s0] -> (s0 * 3)>
// CHECK-DAG: #[[OFFSET:.*]] = affine_map<()[s0, s1] -> (s0 * s1 + 2)>
// CHECK: %[[BASE:[a-z_]*]], %{{.*}}, %strides:2 = memref.extract_strided_metadata %arg0
// CHECK-DAG: %[[STEP:.*]] = affine.apply #[[STRIDE]]()[%strides#0]
// CHECK-DAG: %[[START:.*]] = affine.apply #[[OFFSET]]()[%arg1, %strides#0]
// CHECK: memref.reinterpret_cast %[[BASE]] to offset: [%[[START]]], sizes: [5], strides: [%[[STEP]]]
func.func @column(%m: memref<?x?xf32>, %i: index) -> memref<5xf32, strided<[?], offset: ?>> {
  %w = memref.subview %m[%i, 2] [5, 1] [3, 1] : memref<?x?xf32> to memref<5xf32, strided<[?], offset: ?>>
  return %w : memref<5xf32, strided<[?], offset: ?>>
}

// -----

// CHECK-DAG: %[[OFFSET:.*]] = arith.constant 26
// CHECK-DAG: %[[STRIDE:.*]] = arith.constant 6
// CHECK: return %[[OFFSET]], %arg0, %[[STRIDE]]
func.func @of_a_chain(%n: index) -> (index, index, index) {
  %m = memref.alloca() : memref<48xf32>
  %rows = memref.expand_shape %m [[0, 1]] output_shape [8, 6] : memref<48xf32> into memref<8x6xf32>
  %w = memref.subview %rows[4, 2] [%n, 1] [1, 1] : memref<8x6xf32> to memref<?xf32, strided<[6], offset: 26>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %w
      : memref<?xf32, strided<[6], offset: 26>> -> memref<f32>, index, index, index
  return %offset, %size, %stride : index, index, index
}

// -----

// The counter of an affine loop cannot be a symbol.
// CHECK: affine.for
// CHECK: arith.muli
func.func @in_affine_loop(%m: memref<4x6xf32>, %x: f32, %j: index) {
  affine.for %i = 0 to 4 {
    %row = memref.subview %m[%i, 0] [1, 6] [1, 1] : memref<4x6xf32> to memref<6xf32, strided<[1], offset: ?>>
    memref.store %x, %row[%j] : memref<6xf32, strided<[1], offset: ?>>
  }
  return
}
