// RUN: opt --canonicalize --allow-unregistered-dialect

// CHECK: affine_map<()[s0, s1] -> (s0 * 6 + s1 * 3 + 5)>
// CHECK-LABEL: @composition
// CHECK-NEXT: affine.apply #map()[%arg0, %arg1]
// CHECK-NEXT: return
func.func @composition(%a: index, %b: index) -> index {
  %five = arith.constant 5 : index
  %inner = affine.apply affine_map<(d0, d1) -> (d0 * 2 + d1)>(%a, %b)
  %outer = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + s0)>(%inner)[%five]
  return %outer : index
}

// -----

// CHECK-LABEL: @quotient_and_remainder
// CHECK-NEXT: return %arg0
func.func @quotient_and_remainder(%a: index) -> index {
  %high = affine.apply affine_map<(d0) -> (d0 floordiv 32)>(%a)
  %low = affine.apply affine_map<(d0) -> (d0 mod 32)>(%a)
  %whole = affine.apply affine_map<(d0, d1) -> (d0 * 32 + d1)>(%high, %low)
  return %whole : index
}

// -----

// CHECK-LABEL: @negative_constants
// CHECK: %[[UNDEFINED:.*]] = affine.apply
// CHECK: return %c-2, %c-1, %c1, %c-7, %[[UNDEFINED]]
func.func @negative_constants() -> (index, index, index, index, index) {
  %x = arith.constant -7 : index
  %zero = arith.constant 0 : index
  %floor = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%x)
  %ceil = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%x)
  %rest = affine.apply affine_map<(d0) -> (d0 mod 4)>(%x)
  %least = affine.min affine_map<(d0) -> (d0, 3)>(%x)
  %undefined = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%x)[%zero]
  return %floor, %ceil, %rest, %least, %undefined : index, index, index, index, index
}

// -----

// CHECK: affine_map<()[s0, s1] -> (8, s1, s0)>
// CHECK-LABEL: @nested_minima
// CHECK-NEXT: affine.min #map()[%arg1, %arg0]
// CHECK-NEXT: return
func.func @nested_minima(%a: index, %b: index) -> index {
  %inner = affine.min affine_map<()[s0] -> (s0, 8)>()[%a]
  %outer = affine.min affine_map<()[s0, s1] -> (s0, s1, 8)>()[%inner, %b]
  return %outer : index
}

// -----

// CHECK-LABEL: @loops_and_conditions
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 6 {
// CHECK-NEXT: affine.store %arg1, %arg0[%[[I]] + 7]
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1
func.func @loops_and_conditions(%m: memref<?xf32>, %f: f32) -> f32 {
  %six = arith.constant 6 : index
  affine.for %i = 0 to min affine_map<()[s0] -> (s0, 9)>()[%six] {
    %at = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%six]
    affine.if affine_set<()[s0] : (s0 - 6 == 0)>()[%six] {
      affine.store %f, %m[%at + 1] : memref<?xf32>
    } else {
      "test.never"() : () -> ()
    }
  }
  %r = affine.for %i = %six to 6 iter_args(%x = %f) -> f32 {
    %y = "test.never"() : () -> f32
    affine.yield %y : f32
  }
  return %r : f32
}

// -----

// CHECK-LABEL: @constant_digits
// CHECK: return %c-1, %c2, %c3, %c-1
func.func @constant_digits() -> (index, index, index, index) {
  %x = arith.constant -1 : index
  %three = arith.constant 3 : index
  %d:3 = affine.delinearize_index %x into (%three, 4) : index, index, index
  %back = affine.linearize_index [%d#0, %d#1, %d#2] by (3, 4) : index
  return %d#0, %d#1, %d#2, %back : index, index, index, index
}

// -----

// Without the promise, the second digit may be too large for its radix.
// CHECK-LABEL: @only_disjoint_digits_come_back
// CHECK-NEXT: affine.linearize_index [
// CHECK-NEXT: %[[D:.*]]:2 = affine.delinearize_index
// CHECK-NEXT: return %arg1, %[[D]]#1
func.func @only_disjoint_digits_come_back(%a: index, %b: index) -> (index, index) {
  %safe = affine.linearize_index disjoint [%a, %b] by (8) : index
  %s:2 = affine.delinearize_index %safe into (8) : index, index
  %loose = affine.linearize_index [%a, %b] by (8) : index
  %l:2 = affine.delinearize_index %loose into (8) : index, index
  return %s#1, %l#1 : index, index
}

// -----

// CHECK-LABEL: @unit_radices
// CHECK: %[[D:.*]]:2 = affine.delinearize_index %arg0 into (4, 8)
// CHECK-NEXT: return %[[D]]#0, %c0, %[[D]]#1, %arg0
func.func @unit_radices(%a: index) -> (index, index, index, index) {
  %d:3 = affine.delinearize_index %a into (4, 1, 8) : index, index, index
  %same = affine.linearize_index [%d#1, %a, %d#1] by (9, 1) : index
  return %d#0, %d#1, %d#2, %same : index, index, index, index
}
