// RUN: opt --canonicalize

// CHECK-LABEL: @constants_go_right
// CHECK: arith.muli %arg0, %c3_i32
// CHECK: arith.cmpi sgt, %arg0, %c3_i32
func.func @constants_go_right(%x: i32) -> (i32, i1) {
  %three = arith.constant 3 : i32
  %a = arith.muli %three, %x : i32
  %b = arith.cmpi slt, %three, %x : i32
  return %a, %b : i32, i1
}

// -----

// CHECK-LABEL: @offsets_and_factors_merge
// CHECK: arith.subi %c5_i32, %arg0
// CHECK: arith.subi %arg0, %c9_i32
// CHECK: arith.muli %arg0, %c14_i32
func.func @offsets_and_factors_merge(%x: i32) -> (i32, i32, i32) {
  %two = arith.constant 2 : i32
  %seven = arith.constant 7 : i32
  %more = arith.addi %x, %two : i32
  %a = arith.subi %seven, %more : i32
  %less = arith.subi %x, %two : i32
  %b = arith.subi %less, %seven : i32
  %twice = arith.muli %x, %two : i32
  %c = arith.muli %twice, %seven : i32
  return %a, %b, %c : i32, i32, i32
}

// -----

// For x = -100 neither addition wraps as signed, but adding -56 does.
// CHECK-LABEL: @a_wrapped_constant_voids_a_promise
// CHECK: arith.addi %arg0, %c-56_i8 overflow<nuw> : i8
func.func @a_wrapped_constant_voids_a_promise(%x: i8) -> i8 {
  %hundred = arith.constant 100 : i8
  %a = arith.addi %x, %hundred overflow<nsw, nuw> : i8
  %b = arith.addi %a, %hundred overflow<nsw, nuw> : i8
  return %b : i8
}

// -----

// CHECK-LABEL: @negations
// CHECK: arith.subi %arg0, %arg1
// CHECK: arith.subi %c0_i32, %arg1
// CHECK: arith.divf %arg2, %arg3
func.func @negations(%x: i32, %y: i32, %f: f32, %g: f32) -> (i32, i32, f32) {
  %minus_one = arith.constant -1 : i32
  %negated = arith.muli %y, %minus_one : i32
  %a = arith.addi %negated, %x : i32
  %b = arith.subi %a, %x : i32
  %minus_f = arith.negf %f : f32
  %minus_g = arith.negf %g : f32
  %c = arith.divf %minus_f, %minus_g : f32
  return %a, %b, %c : i32, i32, f32
}

// -----

// CHECK-LABEL: @work_moves_before_extensions
// CHECK: %[[NARROW:.*]] = arith.ori %arg0, %arg1 : i8
// CHECK: arith.extsi %[[NARROW]] : i8 to i32
// CHECK: arith.cmpi ne, %arg0, %arg1 : i8
// CHECK: arith.extsi %arg0 : i8 to i16
func.func @work_moves_before_extensions(%x: i8, %y: i8) -> (i32, i1, i16) {
  %wide_x = arith.extsi %x : i8 to i32
  %wide_y = arith.extsi %y : i8 to i32
  %a = arith.ori %wide_x, %wide_y : i32
  %b = arith.cmpi ne, %wide_x, %wide_y : i32
  %c = arith.trunci %wide_x : i32 to i16
  return %a, %b, %c : i32, i1, i16
}

// -----

// CHECK-LABEL: @unused_halves
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.muli
func.func @unused_halves(%x: i32, %y: i32) -> (i32, i32) {
  %sum, %carry = arith.addui_extended %x, %y : i32, i1
  %low, %high = arith.mulsi_extended %x, %y : i32
  return %sum, %low : i32, i32
}

// -----

// CHECK-LABEL: @selects
// CHECK: %[[OPPOSITE:.*]] = arith.cmpi uge, %arg1, %arg2
// CHECK: arith.extui %[[OPPOSITE]] : i1 to i32
// CHECK: arith.select %arg0, %arg2, %arg1
// CHECK-NEXT: return
func.func @selects(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %true = arith.constant true
  %less = arith.cmpi ult, %x, %y : i32
  %a = arith.select %less, %zero, %one : i32
  %not = arith.xori %c, %true : i1
  %inner = arith.select %c, %zero, %x : i32
  %b = arith.select %not, %inner, %y : i32
  return %a, %b : i32, i32
}

// -----

// CHECK-LABEL: @float_comparisons_of_integers
// CHECK: %[[A:.*]] = arith.cmpi sle, %arg0, %c2_i32
// CHECK: %[[B:.*]] = arith.cmpi sge, %arg0, %c-2_i32
// CHECK: return %[[A]], %[[B]], %false, %true
func.func @float_comparisons_of_integers(%x: i32) -> (i1, i1, i1, i1) {
  %f = arith.sitofp %x : i32 to f32
  %above = arith.constant 2.5 : f32
  %below = arith.constant -2.5 : f32
  %huge = arith.constant 1.0e10 : f32
  %a = arith.cmpf olt, %f, %above : f32
  %b = arith.cmpf ugt, %f, %below : f32
  %c = arith.cmpf oeq, %f, %above : f32
  %d = arith.cmpf ole, %f, %huge : f32
  return %a, %b, %c, %d : i1, i1, i1, i1
}

// -----

// 2^24 + 1 also converts to 2^24, and rounding twice is not rounding once.
// CHECK-LABEL: @conversions_that_round
// CHECK: arith.cmpf oeq
// CHECK: arith.truncf
// CHECK: arith.sitofp %arg1 : i16 to bf16
func.func @conversions_that_round(%x: i32, %short: i16) -> (i1, bf16, bf16) {
  %f = arith.sitofp %x : i32 to f32
  %limit = arith.constant 16777216.0 : f32
  %a = arith.cmpf oeq, %f, %limit : f32
  %b = arith.truncf %f : f32 to bf16
  %exact = arith.sitofp %short : i16 to f32
  %c = arith.truncf %exact : f32 to bf16
  return %a, %b, %c : i1, bf16, bf16
}
