// ROUNDTRIP

memref.global "private" constant @table : memref<2x2xi8> = dense<[[1, 2], [3, 4]]> {alignment = 16 : i64}
memref.global @scratch : memref<4xf32, 3> = uninitialized
memref.global "private" @elsewhere : memref<4xindex>
memref.global @counter : memref<i32> = dense<3>
func.func @storage(%arg0: index) {
  %0 = memref.get_global @table : memref<2x2xi8>
  %alloca = memref.alloca(%arg0) {alignment = 8 : i64} : memref<?x4xf16, 5>
  %alloc = memref.alloc(%arg0)[%arg0] : memref<?xf32, strided<[1], offset: ?>>
  memref.dealloc %alloc : memref<?xf32, strided<[1], offset: ?>>
  return
}

// -----

func.func @accesses(%arg0: memref<?x4xf32>, %arg1: memref<f32>, %arg2: memref<8xi16>, %arg3: index, %arg4: i16) {
  %0 = memref.load %arg0[%arg3, %arg3] {alignment = 8 : i64} : memref<?x4xf32>
  memref.store %0, %arg1[] {nontemporal = true} : memref<f32>
  %assume_align = memref.assume_alignment %arg0, 16 : memref<?x4xf32>
  memref.copy %arg0, %assume_align : memref<?x4xf32> to memref<?x4xf32>
  %1 = memref.atomic_rmw maximumf %0, %arg0[%arg3, %arg3] : (f32, memref<?x4xf32>) -> f32
  %2 = memref.atomic_rmw xori %arg4, %arg2[%arg3] : (i16, memref<8xi16>) -> i16
  %3 = memref.generic_atomic_rmw %arg2[%arg3] : memref<8xi16> {
  ^bb0(%arg5: i16):
    %4 = arith.subi %arg4, %arg5 : i16
    memref.atomic_yield %4 : i16
  } {note}
  return
}

// -----

func.func @queries(%arg0: memref<?x4xf32, 1>, %arg1: memref<f32>, %arg2: memref<*xi8>, %arg3: index) {
  %dim = memref.dim %arg2, %arg3 : memref<*xi8>
  %0 = memref.rank %arg2 : memref<*xi8>
  %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<f32> -> index
  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 : memref<f32> -> memref<f32>, index
  return
}

// -----

func.func @views(%arg0: memref<6x8xf32>, %arg1: memref<64xi8>, %arg2: index) {
  %cast = memref.cast %arg0 : memref<6x8xf32> to memref<*xf32>
  %memspacecast = memref.memory_space_cast %arg1 : memref<64xi8> to memref<64xi8, 1>
  %subview = memref.subview %arg0[%arg2, 2] [1, %arg2] [1, 2] : memref<6x8xf32> to memref<?xf32, strided<[2], offset: ?>>
  %subview_0 = memref.subview %arg0[5, 0] [6, 8] [-1, 1] : memref<6x8xf32> to memref<6x8xf32, strided<[-8, 1], offset: 40>>
  %reinterpret_cast = memref.reinterpret_cast %cast to offset: [%arg2], sizes: [4], strides: [%arg2] : memref<*xf32> to memref<4xf32, strided<[?], offset: ?>>
  %view = memref.view %arg1[%arg2][%arg2] : memref<64xi8> to memref<2x?xf16>
  %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<6x8xf32> to memref<8x6xf32, strided<[1, 8]>>
  %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<6x8xf32> into memref<48xf32>
  %expand_shape = memref.expand_shape %subview [[0, 1]] output_shape [%arg2, 2] : memref<?xf32, strided<[2], offset: ?>> into memref<?x2xf32, strided<[4, 2], offset: ?>>
  return
}

// -----

func.func @scopes_and_hints(%arg0: memref<?xf32>, %arg1: index, %arg2: memref<2xi32>) {
  %0 = memref.alloca_scope  -> (index) {
    memref.alloca_scope.return %arg1 : index
  }
  memref.prefetch %arg0[%0], read, locality<3>, data : memref<?xf32>
  %reshape = memref.reshape %arg0(%arg2) : (memref<?xf32>, memref<2xi32>) -> memref<?x4xf32>
  return
}
