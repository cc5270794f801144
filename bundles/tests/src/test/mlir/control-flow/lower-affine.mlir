// RUN: opt --lower-affine

// CHECK-LABEL: @nest
// CHECK: %[[UPPER:.*]] = arith.minsi %arg1, %c8
// CHECK: scf.for %[[I:.*]] = %c0 to %[[UPPER]] step %c2
// CHECK: %[[IN:.*]] = arith.cmpi sge, %[[I]]
// CHECK: %[[AT:.*]] = arith.cmpi eq, %arg1
// CHECK-NEXT: %[[BOTH:.*]] = arith.andi %[[IN]], %[[AT]]
// CHECK-NEXT: scf.if %[[BOTH]]
// CHECK: %[[TRIPLE:.*]] = arith.muli %[[I]], %c3 overflow<nsw>
// CHECK-NEXT: %[[V:.*]] = memref.load %arg0[%[[TRIPLE]]]
// CHECK-NEXT: memref.store %[[V]], %arg0[%[[I]]]
func.func @nest(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to min affine_map<()[s0] -> (s0, 8)>()[%n] step 2 {
    affine.if affine_set<(d0)[s0] : (d0 >= 0, s0 == 0)>(%i)[%n] {
      %v = affine.load %m[%i * 3] : memref<?xf32>
      affine.store %v, %m[%i] : memref<?xf32>
    }
  }
  return
}

// -----

// CHECK-LABEL: @vectors
// CHECK-NEXT: %[[V:.*]] = vector.load %arg0[%arg1]
// CHECK: vector.store %[[V]], %arg0[%c4]
func.func @vectors(%m: memref<?xf32>, %n: index) {
  %v = affine.vector_load %m[%n] : memref<?xf32>, vector<4xf32>
  affine.vector_store %v, %m[4] : memref<?xf32>, vector<4xf32>
  return
}

// -----

func.func @zero_divisor(%n: index) -> index {
  // expected-error@+1 {{it divides by 0, but a divisor must be positive}}
  %r = affine.apply affine_map<(d0) -> (d0 mod 0)>(%n)
  return %r : index
}

// -----

// RUN: opt --lower-to=dialects=func,arith,cf

// CHECK-LABEL: @powers_of_two
// CHECK: arith.shrsi %arg0, %c5
// CHECK: arith.andi %arg0, %c31
func.func @powers_of_two(%n: index) -> (index, index) {
  %high = affine.apply affine_map<(d0) -> (d0 floordiv 32)>(%n)
  %low = affine.apply affine_map<(d0) -> (d0 mod 32)>(%n)
  return %high, %low : index, index
}

// -----

// RUN: opt --lower-to=dialects=func,arith,cf

// CHECK-LABEL: @choice_within_an_affine_loop
// CHECK: arith.cmpi slt
// CHECK: cf.cond_br %arg0
// CHECK-NOT: scf.
func.func @choice_within_an_affine_loop(%c: i1) {
  affine.for %i = 0 to 4 {
    scf.if %c {
      cf.assert %c, "holds"
    }
  }
  return
}

// -----

// CHECK-LABEL: @parallel
// CHECK: %[[UPPER:.*]] = arith.minsi %arg1, %c8
// CHECK: %[[LEAST:.*]] = arith.constant -128 : i8
// CHECK: scf.parallel (%[[I:.*]]) = (%c1) to (%[[UPPER]]) step (%c2) init (%[[LEAST]]) -> i8
// CHECK: %[[X:.*]] = memref.load %arg0[%[[I]]]
// CHECK: scf.reduce(%[[X]] : i8)
// CHECK: arith.maxsi
func.func @parallel(%m: memref<8xi8>, %n: index) -> i8 {
  %max = affine.parallel (%i) = (1) to (min(symbol(%n), 8)) step (2) reduce ("maxs") -> (i8) {
    %x = affine.load %m[%i] : memref<8xi8>
    affine.yield %x : i8
  }
  return %max : i8
}
