// RUN: opt --canonicalize

// CHECK-LABEL: @sizes
// CHECK-SAME: (%[[M:.*]]: memref<?x?x4xf32>, %[[N:.*]]: index)
// CHECK-DAG: %[[FOUR:.*]] = arith.constant 4
// CHECK-DAG: %[[THREE:.*]] = arith.constant 3
// CHECK: return %[[FOUR]], %[[N]], %[[THREE]]
func.func @sizes(%m: memref<?x?x4xf32>, %n: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %row = memref.subview %m[0, 0, 0] [1, %n, 4] [1, 1, 1] : memref<?x?x4xf32> to memref<?x4xf32, strided<[4, 1]>>
  %static = memref.dim %m, %c2 : memref<?x?x4xf32>
  %given = memref.dim %row, %c0 : memref<?x4xf32, strided<[4, 1]>>
  %rank = memref.rank %m : memref<?x?x4xf32>
  return %static, %given, %rank : index, index, index
}

// CHECK-LABEL: @missing_dimension
// CHECK: memref.dim
func.func @missing_dimension(%m: memref<4xf32>) -> index {
  %c1 = arith.constant 1 : index
  %size = memref.dim %m, %c1 : memref<4xf32>
  return %size : index
}

// CHECK-LABEL: @access_through_cast
// CHECK-NEXT: memref.load %arg0[%arg1] : memref<4xf32>
// CHECK-NEXT: memref.store {{.*}} : memref<4xf32>
func.func @access_through_cast(%m: memref<4xf32>, %i: index) {
  %loose = memref.cast %m : memref<4xf32> to memref<?xf32>
  %x = memref.load %loose[%i] : memref<?xf32>
  memref.store %x, %loose[%i] : memref<?xf32>
  return
}

// The second cast contradicts the first one's source, so one cast could not do for both.
// CHECK-LABEL: @conflicting_casts
// CHECK-COUNT-2: memref.cast
func.func @conflicting_casts(%m: memref<4xf32>) -> memref<5xf32> {
  %loose = memref.cast %m : memref<4xf32> to memref<?xf32>
  %other = memref.cast %loose : memref<?xf32> to memref<5xf32>
  return %other : memref<5xf32>
}

// CHECK-LABEL: @constant_sizes
// CHECK: memref.alloca(%{{.*}}) : memref<3x?xf32>
// CHECK-NEXT: memref.cast
func.func @constant_sizes() -> memref<?x?xf32> {
  %c3 = arith.constant 3 : index
  %negative = arith.constant -1 : index
  %m = memref.alloca(%c3, %negative) : memref<?x?xf32>
  return %m : memref<?x?xf32>
}

// CHECK-LABEL: @never_read
// CHECK-NEXT: return
func.func @never_read(%x: f32, %same: memref<f32>) {
  %m = memref.alloc() : memref<f32>
  memref.store %x, %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  memref.copy %same, %same : memref<f32> to memref<f32>
  return
}

// CHECK-LABEL: @constant_window
// CHECK-NEXT: memref.subview %arg0[2, 1] [1, 2] [1, 2] : memref<4x6xf32> to memref<2xf32, strided<[2], offset: 13>>
func.func @constant_window(%m: memref<4x6xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %c2 = arith.constant 2 : index
  %loose = memref.cast %m : memref<4x6xf32> to memref<?x?xf32>
  %w = memref.subview %loose[%c2, 1] [1, %c2] [1, %c2] : memref<?x?xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %w : memref<?xf32, strided<[?], offset: ?>>
}

// With the offset as a number, the operation would not verify.
// CHECK-LABEL: @window_out_of_bounds
// CHECK: memref.subview %arg0[%c9]
func.func @window_out_of_bounds(%m: memref<4xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
  %c9 = arith.constant 9 : index
  %w = memref.subview %m[%c9] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
  return %w : memref<2xf32, strided<[1], offset: ?>>
}

// CHECK-LABEL: @views_that_cancel
// CHECK-NEXT: return %arg0
func.func @views_that_cancel(%m: memref<4x6xf32>) -> memref<4x6xf32> {
  %whole = memref.subview %m[0, 0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32>
  %turned = memref.transpose %whole (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
  %back = memref.transpose %turned (i, j) -> (j, i) : memref<6x4xf32, strided<[1, 6]>> to memref<4x6xf32>
  %flat = memref.collapse_shape %back [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  %rows = memref.expand_shape %flat [[0, 1]] output_shape [4, 6] : memref<24xf32> into memref<4x6xf32>
  %global = memref.memory_space_cast %rows : memref<4x6xf32> to memref<4x6xf32, 1>
  %generic = memref.memory_space_cast %global : memref<4x6xf32, 1> to memref<4x6xf32>
  return %generic : memref<4x6xf32>
}

// CHECK-LABEL: @another_split
// CHECK-NEXT: memref.collapse_shape
// CHECK-NEXT: memref.expand_shape
func.func @another_split(%m: memref<?x?xf32>, %a: index, %b: index) -> memref<?x?xf32> {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %rows = memref.expand_shape %flat [[0, 1]] output_shape [%a, %b] : memref<?xf32> into memref<?x?xf32>
  return %rows : memref<?x?xf32>
}

// CHECK-LABEL: @two_collapses
// CHECK-NEXT: memref.collapse_shape %arg0 [[0, 1, 2], [3]]
// CHECK-NEXT: return
func.func @two_collapses(%m: memref<2x3x4x5xf32>) -> memref<24x5xf32> {
  %once = memref.collapse_shape %m [[0, 1], [2], [3]] : memref<2x3x4x5xf32> into memref<6x4x5xf32>
  %twice = memref.collapse_shape %once [[0, 1], [2]] : memref<6x4x5xf32> into memref<24x5xf32>
  return %twice : memref<24x5xf32>
}

// CHECK-LABEL: @reassembled
// CHECK-NEXT: return %arg0
func.func @reassembled(%m: memref<?x4xf32>) -> memref<?x4xf32> {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
      : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  %again = memref.reinterpret_cast %base to offset: [0], sizes: [%sizes#0, 4], strides: [4, 1]
      : memref<f32> to memref<?x4xf32>
  return %again : memref<?x4xf32>
}

// CHECK-LABEL: @split_then_merge
// CHECK: %[[SIZE:.*]] = arith.muli %arg2, %c3
// CHECK: memref.expand_shape %arg0 [[0, 1]] output_shape [10, %[[SIZE]]] : memref<?xf32> into memref<10x?xf32>
// CHECK-NEXT: memref.collapse_shape %arg1 [[0, 1], [2]] : memref<4x6x5xf32> into memref<24x5xf32>
// CHECK-NEXT: return
func.func @split_then_merge(%a: memref<?xf32>, %b: memref<4x6x5xf32>, %n: index) -> (memref<10x?xf32>, memref<24x5xf32>) {
  %0 = memref.expand_shape %a [[0, 1, 2, 3]] output_shape [2, 5, %n, 3] : memref<?xf32> into memref<2x5x?x3xf32>
  %1 = memref.collapse_shape %0 [[0, 1], [2, 3]] : memref<2x5x?x3xf32> into memref<10x?xf32>
  %2 = memref.expand_shape %b [[0], [1, 2], [3]] output_shape [4, 2, 3, 5] : memref<4x6x5xf32> into memref<4x2x3x5xf32>
  %3 = memref.collapse_shape %2 [[0, 1, 2], [3]] : memref<4x2x3x5xf32> into memref<24x5xf32>
  return %1, %3 : memref<10x?xf32>, memref<24x5xf32>
}

// A lone stride of 1 is the identity layout, so what is split from it has no layout.
// CHECK-LABEL: @unit_stride
// CHECK-NEXT: memref.cast %arg0 : memref<6xf32, strided<[1]>> to memref<6xf32>
func.func @unit_stride(%m: memref<6xf32, strided<[1]>>) -> memref<6xf32> {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[1]>> into memref<2x3xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<2x3xf32> into memref<6xf32>
  return %1 : memref<6xf32>
}
