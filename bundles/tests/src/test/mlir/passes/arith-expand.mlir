// RUN: opt --arith-expand=include-bf16 | check EXPANDED
// RUN: opt --arith-expand=include-bf16 --inline --canonicalize
// An operand passes through a call, so that the expansions are tested and not the folders.

// EXPANDED-NOT: {{ceildiv|floordiv|arith.max|arith.min}}
// EXPANDED: func.func private @hidden
// CHECK-DAG: %[[UP:.*]] = arith.constant dense<[4, -3, -3, 4, -64]>
// CHECK-DAG: %[[DOWN:.*]] = arith.constant dense<[3, -4, -4, 3, -64]>
// CHECK-DAG: %[[UNSIGNED:.*]] = arith.constant dense<[4, 125, 1, 1, 64]>
// CHECK-DAG: %[[MAX:.*]] = arith.constant dense<[7, 2, 7, -2, 2]>
// CHECK-DAG: %[[MIN:.*]] = arith.constant dense<[2, 2, 7, -7, 2]>
// CHECK: return %[[UP]], %[[DOWN]], %[[UNSIGNED]], %[[MAX]], %[[MIN]]
!v = vector<5xi8>
func.func @integers() -> (!v, !v, !v, !v, !v) {
  %known = arith.constant dense<[7, -7, 7, -7, -128]> : !v
  %a = call @hidden(%known) : (!v) -> !v
  %b = arith.constant dense<[2, 2, -2, -2, 2]> : !v
  %up = arith.ceildivsi %a, %b : !v
  %down = arith.floordivsi %a, %b : !v
  %unsigned = arith.ceildivui %a, %b : !v
  %max = arith.maxsi %a, %b : !v
  %min = arith.minui %a, %b : !v
  return %up, %down, %unsigned, %max, %min : !v, !v, !v, !v, !v
}
func.func private @hidden(%x: !v) -> !v {
  return %x : !v
}

// -----

// EXPANDED-NOT: {{arith.max|arith.min}}
// EXPANDED: func.func private @hidden
// CHECK-DAG: %[[MAX:.*]] = arith.constant dense<[0.000000e+00, 0.000000e+00, 0x7FC00000, 0x7FC00000, 2.000000e+00]>
// CHECK-DAG: %[[MIN:.*]] = arith.constant dense<[-0.000000e+00, -0.000000e+00, 0x7FC00000, 0x7FC00000, 1.000000e+00]>
// CHECK-DAG: %[[NUMBER:.*]] = arith.constant dense<[{{.*}}, 3.000000e+00, 4.000000e+00, 2.000000e+00]>
// CHECK: return %[[MAX]], %[[MIN]], %[[NUMBER]]
!v = vector<5xf32>
func.func @zeros_and_nans() -> (!v, !v, !v) {
  %known = arith.constant dense<[0.0, -0.0, 0x7FC00000, 4.0, 1.0]> : !v
  %a = call @hidden(%known) : (!v) -> !v
  %b = arith.constant dense<[-0.0, 0.0, 3.0, 0x7FC00000, 2.0]> : !v
  %max = arith.maximumf %a, %b : !v
  %min = arith.minimumf %a, %b : !v
  %number = arith.maxnumf %a, %b : !v
  return %max, %min, %number : !v, !v, !v
}
func.func private @hidden(%x: !v) -> !v {
  return %x : !v
}

// -----

// Two ties, a NaN that would round to infinity, and the largest number.
// EXPANDED-NOT: {{extf|truncf}}
// EXPANDED: func.func private @hidden
// CHECK: arith.constant dense<[1.000000e+00, 1.015625, 0x7FC00000, 0x7F800000]>
func.func @bf16() -> vector<4xf32> {
  %known = arith.constant dense<[0x3F808000, 0x3F818000, 0x7F800001, 0x7F7FFFFF]> : vector<4xf32>
  %wide = call @hidden(%known) : (vector<4xf32>) -> vector<4xf32>
  %narrow = arith.truncf %wide : vector<4xf32> to vector<4xbf16>
  %back = arith.extf %narrow : vector<4xbf16> to vector<4xf32>
  return %back : vector<4xf32>
}
func.func private @hidden(%x: vector<4xf32>) -> vector<4xf32> {
  return %x : vector<4xf32>
}
