// RUN: opt --infer-types
// RUN: opt | opt --infer-types
// RUN: opt --mlir-print-op-generic | opt --infer-types

// CHECK-LABEL: func.func @forwards(%arg0: f32, %arg1: memref<4xf32>, %arg2: index) -> i1
// CHECK: arith.addf %arg0, %arg0 : f32
// CHECK: memref.load %arg1[%arg2] : memref<4xf32>
// CHECK: arith.cmpf olt, %{{.*}} : f32
func.func @forwards(%a: f32, %m: memref<4xf32>, %i: index) -> !infer.unknown {
  %b = arith.addf %a, %a : !infer.unknown
  %c = memref.load %m[%i] : !infer.unknown
  %d = arith.cmpf olt, %b, %c : !infer.unknown
  return %d : !infer.unknown
}

// -----

// CHECK-LABEL: func.func @backwards(%arg0: f16, %arg1: f16, %arg2: index, %arg3: memref<4xf16>)
func.func @backwards(%a: !infer.unknown, %b: !infer.unknown, %i: !infer.unknown, %m: memref<4xf16>) {
  %c = arith.mulf %a, %b : !infer.unknown
  memref.store %c, %m[%i] : !infer.unknown
  return
}

// -----

// The type of a use is all that there is to go on.
// CHECK-LABEL: func.func @written(%arg0: f16, %arg1: i8, %arg2: memref<2xi1>) -> f64
// CHECK-NOT: written_types
func.func @written(%a: !infer.unknown, %b: !infer.unknown, %m: !infer.unknown) -> f64 {
  %c = arith.extf %a : f16 to f64
  %d = "arith.addi"(%b, %b) : (i8, i8) -> !infer.unknown
  %e = affine.load %m[0] : memref<2xi1>
  return %c : f64
}

// -----

// CHECK-LABEL: func.func @generic
// CHECK: arith.constant 3 : i16
// CHECK: arith.addui_extended %{{.*}} : i16, i1
func.func @generic() {
  %c = "arith.constant"() <{value = 3 : i16}> : () -> !infer.unknown
  %d:2 = "arith.addui_extended"(%c, %c) : (!infer.unknown, !infer.unknown) -> (!infer.unknown, !infer.unknown)
  return
}

// -----

!u = !infer.unknown
// CHECK-LABEL: func.func @vectors
// CHECK: vector<4x2xf32> to vector<2x4xf32>
// CHECK: vector<4xf32> from vector<2x4xf32>
// CHECK: : vector<4xf32>, vector<4xf32>
// CHECK: vector.outerproduct %{{.*}} : vector<3xf32>, vector<4xf32>
// CHECK: vector<3x4xf32> to vector<2x4xf32>
// CHECK: vector<3xf32> -> vector<6xf32>
// CHECK: vector<4xf32> -> vector<2xf32>
// CHECK: return %{{.*}} : f32
func.func @vectors(%v: vector<4x2xf32>) -> !u {
  %t = vector.transpose %v, [1, 0] : !u to !u
  %row = vector.extract %t[1] : !u from !u
  %s = vector.shuffle %row, %row [0, 5, 2] : !u, !u
  %o = vector.outerproduct %s, %row : !u, !u
  %part = vector.extract_strided_slice %o {offsets = [1], sizes = [2], strides = [1]} : !u to !u
  %i = vector.interleave %s, %s : !u -> !u
  %even, %odd = vector.deinterleave %row : !u -> !u
  %e:2 = vector.to_elements %odd : !u
  return %e#1 : !u
}

// -----

!u = !infer.unknown
// CHECK-LABEL: func.func @views
// CHECK: to memref<2x8xf32, strided<[8, 1], offset: 8>>
// CHECK: into memref<16xf32, strided<[1], offset: 8>>
// CHECK: into memref<4x4xf32, strided<[4, 1], offset: 8>>
// CHECK: to memref<4x4xf32, strided<[1, 4], offset: 8>>
// CHECK: -> memref<f32>, index, index, index, index, index
// CHECK: to memref<?xf32, strided<[2]>>
func.func @views(%m: memref<4x8xf32>) {
  %s = memref.subview %m[1, 0] [2, 8] [1, 1] : !u to !u
  %c = memref.collapse_shape %s [[0, 1]] : !u into !u
  %e = memref.expand_shape %c [[0, 1]] output_shape [4, 4] : !u into !u
  %t = memref.transpose %e (i, j) -> (j, i) : !u to !u
  %p:6 = memref.extract_strided_metadata %t : !u -> !u, !u, !u, !u, !u, !u
  %r = memref.reinterpret_cast %p#0 to offset: [0], sizes: [%p#2], strides: [2] : !u to !u
  return
}

// -----

// A subview drops a dimension only if a user asks for that.
// CHECK: memref.subview %{{.*}} to memref<8xf32, strided<[1]>>
func.func @reduced(%m: memref<4x8xf32>) -> memref<8xf32, strided<[1]>> {
  %s = memref.subview %m[0, 0] [1, 8] [1, 1] : !infer.unknown to !infer.unknown
  return %s : !infer.unknown
}

// -----

!u = !infer.unknown
// CHECK-LABEL: func.func @aggregates(%arg0: !llvm.struct<(i32, vector<2xf32>)>, %arg1: !llvm.ptr) -> (vector<3xf32>, !llvm.struct<(i32, i1)>, !llvm.struct<(i32, i1)>, !llvm.ptr, i64)
func.func @aggregates(%s: !llvm.struct<(i32, vector<2xf32>)>, %p: !llvm.ptr) -> (!u, !u, !u, !u, !u) {
  %i = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!u) -> !u
  %v = llvm.extractvalue %s[1] : !u
  %w = "llvm.shufflevector"(%v, %v) <{mask = array<i32: 0, 1, 2>}> : (!u, !u) -> !u
  %x = llvm.cmpxchg %p, %i, %i monotonic monotonic : !u, !u
  %o = "llvm.intr.sadd.with.overflow"(%i, %i) : (!u, !u) -> !u
  %q = llvm.getelementptr %p[%i] : (!u, !u) -> !u, f32
  %c = llvm.mlir.constant(1 : i64) : !u
  return %w, %x, %o, %q, %c : !u, !u, !u, !u, !u
}

// -----

// CHECK-LABEL: func.func @symbols() -> (memref<4xi8>, (i8) -> i8)
memref.global @table : memref<4xi8>
func.func private @declared(i8) -> i8
func.func @symbols() -> (!infer.unknown, !infer.unknown) {
  %t = memref.get_global @table : !infer.unknown
  %f = func.constant @declared : !infer.unknown
  return %t, %f : !infer.unknown, !infer.unknown
}
