// RUN: opt

func.func @f(%m: memref<4x6xf32>, %i: index) {
  // expected-error@+1 {{needs an index for each dimension}}
  %0 = memref.load %m[%i] : memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %x: f32) {
  // expected-error@+1 {{needs an index for each dimension}}
  memref.store %x, %m[] : memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %i: index) {
  // expected-error@+1 {{power of two, but has 12}}
  %0 = memref.load %m[%i, %i] {alignment = 12} : memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{power of two, but has 3}}
  %0 = memref.assume_alignment %m, 3 : memref<4x6xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{needs a size for each}}
  %0 = memref.alloca() : memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{needs 1 symbols}}
  %0 = memref.alloc() : memref<4xf32, strided<[?]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %n: memref<4x5xf32>) {
  // expected-error@+1 {{buffers of one shape}}
  memref.copy %m, %n : memref<4x6xf32> to memref<4x5xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %n: memref<4x6xi32>) {
  // expected-error@+1 {{element type}}
  memref.copy %m, %n : memref<4x6xf32> to memref<4x6xi32>
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32) {
  // expected-error@+1 {{of kind maxs needs an integer}}
  %0 = memref.atomic_rmw maxs %x, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%m: memref<i8>, %x: i8) {
  // expected-error@+1 {{of kind mulf needs a float}}
  %0 = memref.atomic_rmw mulf %x, %m[] : (i8, memref<i8>) -> i8
  return
}

// -----

func.func @f(%m: memref<i8>, %x: i8) {
  // expected-error@+1 {{one argument, of type i8}}
  %0 = memref.generic_atomic_rmw %m[] : memref<i8> {
    memref.atomic_yield %x : i8
  }
  return
}

// -----

func.func @f(%m: memref<i8>, %x: i16) {
  %0 = memref.generic_atomic_rmw %m[] : memref<i8> {
  ^bb0(%old: i8):
    // expected-error@+1 {{must give the element type}}
    memref.atomic_yield %x : i16
  }
  return
}

// -----

func.func @f(%m: memref<i8>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<i8> {
  ^bb0(%old: i8):
    // expected-error@+1 {{has effects}}
    memref.store %old, %m[] : memref<i8>
    memref.atomic_yield %old : i8
  }
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error@+1 {{at least one dimension}}
  %0 = memref.dim %m, %i : memref<f32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{not a memref.global}}
  %0 = memref.get_global @missing : memref<f32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{conflict}}
  %0 = memref.cast %m : memref<4x6xf32> to memref<?x5xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{conflict}}
  %0 = memref.cast %m : memref<4x6xf32> to memref<4x6xf32, strided<[8, 1]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{memory space}}
  %0 = memref.cast %m : memref<4x6xf32> to memref<4x6xf32, 1>
  return
}

// -----

func.func @f(%m: memref<*xf32>) {
  // expected-error@+1 {{ranked memref on at least one side}}
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{only the memory space}}
  %0 = memref.memory_space_cast %m : memref<4x6xf32> to memref<?x6xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{needs 2 offsets, but has 1}}
  %0 = memref.subview %m[0] [2, 2] [1, 1] : memref<4x6xf32> to memref<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{must give memref<2x2xf32, strided<[6, 1], offset: 7>>}}
  %0 = memref.subview %m[1, 1] [2, 2] [1, 1] : memref<4x6xf32> to memref<2x2xf32, strided<[6, 1]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{less some dimensions of size 1}}
  %0 = memref.subview %m[0, 0] [2, 1] [1, 1] : memref<4x6xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{reaches outside dimension 1}}
  %0 = memref.subview %m[0, 0] [1, 4] [1, 2] : memref<4x6xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{negative offset -2}}
  %0 = memref.subview %m[0, -2] [1, 1] [1, 1] : memref<4x6xf32> to memref<f32, strided<[], offset: -2>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{the size 3 where its result type has 4}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [1] : memref<4x6xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %i: index) {
  // expected-error@+1 {{a dynamic offset}}
  %0 = memref.reinterpret_cast %m to offset: [%i], sizes: [4], strides: [1] : memref<4x6xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<64xi8>, %i: index) {
  // expected-error@+1 {{without a layout}}
  %0 = memref.view %m[%i][] : memref<64xi8> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<64xi8>, %i: index) {
  // expected-error@+1 {{needs a size for each}}
  %0 = memref.view %m[%i][] : memref<64xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{needs a permutation of 2}}
  %0 = memref.transpose %m (i, j) -> (j, j) : memref<4x6xf32> to memref<6x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{must give memref<6x4xf32, strided<[1, 6]>>}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{in order}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{must give [memref<4x6xf32>]}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{must give [memref<24xf32>]}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error@+1 {{rank 0 only}}
  %0 = memref.collapse_shape %m [] : memref<4x6xf32> into memref<f32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32, strided<[8, 1]>>) {
  // expected-error@+1 {{not contiguous}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32, strided<[8, 1]>> into memref<24xf32, strided<[1]>>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error@+1 {{output size 3 in dimension 1}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32, strided<[2]>>) {
  // expected-error@+1 {{must give memref<2x3xf32, strided<[6, 2]>>}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[2]>> into memref<2x3xf32>
  return
}

// -----

// expected-error@+1 {{static shape}}
memref.global @g : memref<?xf32>

// -----

// expected-error@+1 {{does not fit}}
"memref.global"() <{sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : tensor<3xi8>}> : () -> ()

// -----

memref.global @g : memref<2xi8>
func.func @f() {
  // expected-error@+1 {{but @g has type memref<2xi8>}}
  %0 = memref.get_global @g : memref<3xi8>
  return
}

// -----

// expected-error@+1 {{must be inside a function}}
%0 = memref.alloca() : memref<f32>

// -----

// expected-error@+1 {{needs elements or 'uninitialized'}}
memref.global @g : memref<2xi8> = "ab"

// -----

func.func @f(%m: memref<?xf32>, %sizes: memref<3xindex>) {
  // expected-error@+1 {{needs 2 sizes}}
  %0 = memref.reshape %m(%sizes) : (memref<?xf32>, memref<3xindex>) -> memref<?x?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = memref.alloca_scope -> (i32) {
    // expected-error@+1 {{returns [f32], but its scope gives [i32]}}
    memref.alloca_scope.return %x : f32
  }
  return
}
