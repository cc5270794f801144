// RUN: opt --expand-math

// CHECK-LABEL: @half_goes_through_f32
// CHECK-NEXT: %[[WIDE:.*]] = arith.extf %arg0 : vector<2x3xf16> to vector<2x3xf32>
// CHECK-NEXT: %[[ROOT:.*]] = math.sqrt %[[WIDE]]
// CHECK-NEXT: %[[ONE:.*]] = arith.constant dense<1.000000e+00>
// CHECK-NEXT: %[[INVERSE:.*]] = arith.divf %[[ONE]], %[[ROOT]]
// CHECK-NEXT: arith.truncf %[[INVERSE]] : vector<2x3xf32> to vector<2x3xf16>
func.func @half_goes_through_f32(%x: vector<2x3xf16>) -> vector<2x3xf16> {
  %r = math.rsqrt %x : vector<2x3xf16>
  return %r : vector<2x3xf16>
}

// -----

// CHECK-LABEL: @single_needs_no_doubles_and_no_flags
// CHECK-NOT: f64
// CHECK-NOT: fastmath
// CHECK: return
func.func @single_needs_no_doubles_and_no_flags(%x: f32, %y: f32) -> f32 {
  %p = math.powf %x, %y fastmath<fast> : f32
  %t = math.tan %p : f32
  %e = math.erfc %t : f32
  %r = arith.remf %e, %y : f32
  return %r : f32
}

// -----

// CHECK-LABEL: @one_branch_for_each_element
// CHECK-NEXT: vector.to_elements %arg0
// CHECK-COUNT-2: scf.if
// CHECK-NOT: scf.if
// CHECK-COUNT-2: vector.from_elements
func.func @one_branch_for_each_element(%x: vector<2xf32>) -> (vector<2xf32>, vector<2xf32>) {
  %sin, %cos = math.sincos %x : vector<2xf32>
  return %sin, %cos : vector<2xf32>, vector<2xf32>
}

// -----

// CHECK-LABEL: @small_constant_powers
// CHECK: %[[SQUARE:.*]] = arith.mulf %arg0, %arg0
// CHECK-NEXT: %[[AGAIN:.*]] = arith.mulf %[[SQUARE]], %[[SQUARE]]
// CHECK-NEXT: %[[CUBE:.*]] = arith.mulf %[[AGAIN]], %[[SQUARE]]
// CHECK-NEXT: return %[[CUBE]]
func.func @small_constant_powers(%x: f32) -> f32 {
  %two = arith.constant 2.0 : f32
  %three = arith.constant 3 : i32
  %square = math.powf %x, %two : f32
  %cube = math.fpowi %square, %three : f32, i32
  return %cube : f32
}

// -----

// CHECK-LABEL: @clamp
// CHECK-NEXT: %[[CAPPED:.*]] = arith.minimumf %arg0, %arg2 : bf16
// CHECK-NEXT: arith.maximumf %[[CAPPED]], %arg1 : bf16
func.func @clamp(%x: bf16, %min: bf16, %max: bf16) -> bf16 {
  %r = math.clampf %x to [%min, %max] : bf16
  return %r : bf16
}

// -----

// CHECK-LABEL: @left_alone
// CHECK-NEXT: math.floor
// CHECK-NEXT: math.exp {{.*}} : f128
// CHECK-NEXT: math.exp {{.*}} : tensor<?xf32>
// CHECK-NEXT: math.sin {{.*}} : vector<[4]xf32>
func.func @left_alone(%x: f128, %t: tensor<?xf32>, %v: vector<[4]xf32>) -> (f128, tensor<?xf32>, vector<[4]xf32>) {
  %whole = math.floor %x : f128
  %wide = math.exp %whole : f128
  %tensor = math.exp %t : tensor<?xf32>
  %scalable = math.sin %v : vector<[4]xf32>
  return %wide, %tensor, %scalable : f128, tensor<?xf32>, vector<[4]xf32>
}
