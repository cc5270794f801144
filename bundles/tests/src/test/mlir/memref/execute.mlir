// RUN: opt --lower-to=dialects=llvm | translate --mlir-to-llvmir | lli

memref.global "private" constant @digits : memref<2x3xi8> = dense<[[48, 49, 50], [51, 52, 53]]>

func.func private @putchar(i32) -> i32

func.func @print(%byte: i8) {
  %wide = arith.extui %byte : i8 to i32
  %0 = call @putchar(%wide) : (i32) -> i32
  return
}

func.func @print_all(%m: memref<6xi8>) {
  affine.for %i = 0 to 6 {
    %byte = memref.load %m[%i] : memref<6xi8>
    func.call @print(%byte) : (i8) -> ()
  }
  %newline = arith.constant 10 : i8
  call @print(%newline) : (i8) -> ()
  return
}

func.func @last_size(%m: memref<*xi8>) -> index {
  %c1 = arith.constant 1 : index
  %rank = memref.rank %m : memref<*xi8>
  %last = arith.subi %rank, %c1 : index
  %size = memref.dim %m, %last : memref<*xi8>
  return %size : index
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %digits = memref.get_global @digits : memref<2x3xi8>
  %text = memref.alloc() {alignment = 64} : memref<6xi8>

  // CHECK: 031425
  %turned = memref.transpose %digits (i, j) -> (j, i) : memref<2x3xi8> to memref<3x2xi8, strided<[1, 3]>>
  %pairs = memref.view %text[%c0][] : memref<6xi8> to memref<3x2xi8>
  memref.copy %turned, %pairs : memref<3x2xi8, strided<[1, 3]>> to memref<3x2xi8>
  call @print_all(%text) : (memref<6xi8>) -> ()

  // CHECK-NEXT: 4
  %picked = memref.alloca_scope -> (i8) {
    %sizes = memref.alloca() : memref<2xi32>
    %three_by_two = arith.constant dense<[3, 2]> : vector<2xi32>
    vector.store %three_by_two, %sizes[%c0] : memref<2xi32>, vector<2xi32>
    %tall = memref.reshape %digits(%sizes) : (memref<2x3xi8>, memref<2xi32>) -> memref<?x?xi8>
    affine.prefetch %tall[2, 0], read, locality<3>, data : memref<?x?xi8>
    %byte = affine.load %tall[2, 0] : memref<?x?xi8>
    memref.alloca_scope.return %byte : i8
  }
  %line_end = arith.constant 10 : i8
  call @print(%picked) : (i8) -> ()
  call @print(%line_end) : (i8) -> ()

  // CHECK-NEXT: 543210
  %flat = memref.collapse_shape %digits [[0, 1]] : memref<2x3xi8> into memref<6xi8>
  %backwards = memref.subview %flat[5] [6] [-1] : memref<6xi8> to memref<6xi8, strided<[-1], offset: 5>>
  memref.copy %backwards, %text : memref<6xi8, strided<[-1], offset: 5>> to memref<6xi8>
  call @print_all(%text) : (memref<6xi8>) -> ()

  // Doubles '4' to 'h', and puts the old value where the unranked size, 3, points.
  // CHECK-NEXT: 5h3410
  %two = arith.constant 2 : i8
  %old = memref.atomic_rmw muli %two, %text[%c1] : (i8, memref<6xi8>) -> i8
  %any = memref.cast %digits : memref<2x3xi8> to memref<*xi8>
  %three = call @last_size(%any) : (memref<*xi8>) -> index
  memref.store %old, %text[%three] : memref<6xi8>
  call @print_all(%text) : (memref<6xi8>) -> ()
  memref.dealloc %text : memref<6xi8>

  // The loop ends although the element is a NaN, which equals nothing.
  %cell = memref.alloca() : memref<f32>
  %nan = arith.constant 0x7FC00000 : f32
  memref.store %nan, %cell[] : memref<f32>
  %before = memref.atomic_rmw mulf %nan, %cell[] : (f32, memref<f32>) -> f32
  %ordered = arith.cmpf ord, %before, %before : f32
  %status = arith.extui %ordered : i1 to i32
  return %status : i32
}
