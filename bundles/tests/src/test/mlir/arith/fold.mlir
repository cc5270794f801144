// RUN: opt --canonicalize

// CHECK-LABEL: @wraps_at_any_width
// CHECK: return %c-64_i7, %c-18446744073709551616_i65
func.func @wraps_at_any_width() -> (i7, i65) {
  %a = arith.constant 63 : i7
  %one = arith.constant 1 : i7
  %sum = arith.addi %a, %one : i7
  %b = arith.constant 4294967296 : i65
  %square = arith.muli %b, %b : i65
  return %sum, %square : i7, i65
}

// -----

// CHECK-LABEL: @undefined_results_stay
// CHECK: arith.divui
// CHECK: arith.divsi
// CHECK: arith.shli
// CHECK: arith.fptoui
func.func @undefined_results_stay() -> (i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %least = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %width = arith.constant 8 : i8
  %large = arith.constant 256.0 : f32
  %a = arith.divui %least, %zero : i8
  %b = arith.divsi %least, %minus_one : i8
  %c = arith.shli %least, %width : i8
  %d = arith.fptoui %large : f32 to i8
  return %a, %b, %c, %d : i8, i8, i8, i8
}

// -----

// CHECK-LABEL: @vectors
// CHECK-DAG: dense<[-4, 3, 0]> : vector<3xi32>
// CHECK-DAG: dense<[true, false, true]> : vector<3xi1>
// CHECK-DAG: dense<[2, 7, 2]> : vector<3xi32>
// CHECK-NOT: arith.select
func.func @vectors() -> (vector<3xi32>, vector<3xi1>, vector<3xi32>) {
  %a = arith.constant dense<[-7, 7, 1]> : vector<3xi32>
  %two = arith.constant dense<2> : vector<3xi32>
  %half = arith.floordivsi %a, %two : vector<3xi32>
  %small = arith.cmpi slt, %a, %two : vector<3xi32>
  %picked = arith.select %small, %two, %a : vector<3xi1>, vector<3xi32>
  return %half, %small, %picked : vector<3xi32>, vector<3xi1>, vector<3xi32>
}

// -----

// CHECK-LABEL: @identities_on_either_side
// CHECK-NEXT: return %arg0
func.func @identities_on_either_side(%x: vector<2xi16>) -> vector<2xi16> {
  %zero = arith.constant dense<0> : vector<2xi16>
  %ones = arith.constant dense<-1> : vector<2xi16>
  %a = arith.addi %zero, %x : vector<2xi16>
  %b = arith.andi %a, %ones : vector<2xi16>
  %c = arith.minui %ones, %b : vector<2xi16>
  %d = arith.maxsi %c, %x : vector<2xi16>
  return %d : vector<2xi16>
}

// -----

// CHECK-LABEL: @operations_that_undo_each_other
// CHECK-NEXT: return %arg0, %arg0, %arg0
func.func @operations_that_undo_each_other(%x: i32, %y: i32) -> (i32, i32, i32) {
  %sum = arith.addi %y, %x : i32
  %a = arith.subi %sum, %y : i32
  %mixed = arith.xori %x, %y : i32
  %b = arith.xori %y, %mixed : i32
  %product = arith.muli %x, %y overflow<nuw> : i32
  %c = arith.divui %product, %y : i32
  return %a, %b, %c : i32, i32, i32
}

// -----

// CHECK-LABEL: @a_product_that_may_wrap
// CHECK: arith.divsi
func.func @a_product_that_may_wrap(%x: i32, %y: i32) -> i32 {
  %product = arith.muli %x, %y overflow<nuw> : i32
  %r = arith.divsi %product, %y : i32
  return %r : i32
}

// -----

// CHECK-LABEL: @extended
// CHECK: return %c44_i8, %true, %c32_i8, %c78_i8, %c-22_i8
func.func @extended() -> (i8, i1, i8, i8, i8) {
  %a = arith.constant 200 : i8
  %b = arith.constant 100 : i8
  %sum, %carry = arith.addui_extended %a, %b : i8, i1
  %low, %high = arith.mului_extended %a, %b : i8
  %signed:2 = arith.mulsi_extended %a, %b : i8
  return %sum, %carry, %low, %high, %signed#1 : i8, i1, i8, i8, i8
}

// -----

// CHECK-LABEL: @floats_round_in_their_own_format
// CHECK-DAG: 2.560000e+02 : bf16
// CHECK-DAG: 0x7C00 : f16
func.func @floats_round_in_their_own_format() -> (bf16, f16) {
  %a = arith.constant 256.0 : bf16
  %one = arith.constant 1.0 : bf16
  %tie = arith.addf %a, %one : bf16
  %b = arith.constant 256.0 : f16
  %overflow = arith.mulf %b, %b : f16
  return %tie, %overflow : bf16, f16
}

// -----

// Adding +0 turns -0 into +0, and NaN times zero is NaN.
// CHECK-LABEL: @zeros
// CHECK: %[[SUM:.*]] = arith.addf %arg0, %cst :
// CHECK: %[[PRODUCT:.*]] = arith.mulf %arg0, %cst :
// CHECK: return %[[SUM]], %arg0, %[[PRODUCT]], %cst :
func.func @zeros(%x: f32) -> (f32, f32, f32, f32) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %a = arith.addf %x, %plus : f32
  %b = arith.addf %x, %minus : f32
  %c = arith.mulf %x, %plus : f32
  %d = arith.mulf %x, %plus fastmath<nnan,nsz> : f32
  return %a, %b, %c, %d : f32, f32, f32, f32
}

// -----

// CHECK-LABEL: @ones
// CHECK: %[[NEGATED:.*]] = arith.mulf %arg0
// CHECK-NEXT: return %[[NEGATED]]
func.func @ones(%x: bf16) -> bf16 {
  %one = arith.constant 1.0 : bf16
  %minus_one = arith.constant -1.0 : bf16
  %a = arith.mulf %one, %x : bf16
  %b = arith.divf %a, %one : bf16
  %c = arith.mulf %b, %minus_one : bf16
  return %c : bf16
}

// -----

// CHECK-LABEL: @nan
// CHECK: return %false, %true, %arg0
func.func @nan(%x: f32) -> (i1, i1, f32) {
  %nan = arith.constant 0x7FC00000 : f32
  %a = arith.cmpf oge, %x, %nan : f32
  %b = arith.cmpf ult, %nan, %x : f32
  %c = arith.maxnumf %nan, %x : f32
  return %a, %b, %c : i1, i1, f32
}

// -----

// CHECK-LABEL: @poison_spreads_except_through_select
// CHECK-NEXT: %[[POISON:.*]] = ub.poison : i64
// CHECK-NEXT: return %[[POISON]], %arg0
func.func @poison_spreads_except_through_select(%x: i32, %c: i1) -> (i64, i32) {
  %poison = ub.poison : i32
  %sum = arith.addi %x, %poison : i32
  %wide = arith.extsi %sum : i32 to i64
  %picked = arith.select %c, %poison, %x : i32
  return %wide, %picked : i64, i32
}

// -----

// CHECK-LABEL: @casts_of_constants
// CHECK-DAG: 2.550000e+02 : f32
// CHECK-DAG: arith.constant 255 : index
// CHECK-DAG: arith.constant -2 : i16
// CHECK-DAG: arith.constant -1070596096 : i32
func.func @casts_of_constants() -> (f32, index, i16, i32) {
  %ones = arith.constant -1 : i8
  %f = arith.constant -2.75 : f32
  %a = arith.uitofp %ones : i8 to f32
  %b = arith.index_castui %ones : i8 to index
  %c = arith.fptosi %f : f32 to i16
  %d = arith.bitcast %f : f32 to i32
  return %a, %b, %c, %d : f32, index, i16, i32
}

// -----

// CHECK-LABEL: @round_trips_that_lose_nothing
// CHECK-NEXT: return %arg0, %arg0, %arg1
func.func @round_trips_that_lose_nothing(%i: i16, %f: f16) -> (i16, i16, f16) {
  %index = arith.index_cast %i : i16 to index
  %a = arith.index_cast %index : index to i16
  %wide = arith.extui %i : i16 to i64
  %b = arith.trunci %wide : i64 to i16
  %double = arith.extf %f : f16 to f64
  %c = arith.truncf %double : f64 to f16
  return %a, %b, %c : i16, i16, f16
}

// -----

// CHECK-LABEL: @round_trips_that_lose_bits
// CHECK-COUNT-2: arith.index_cast
// CHECK: arith.truncf
// CHECK: arith.extf
func.func @round_trips_that_lose_bits(%i: index, %f: f32) -> (index, f32) {
  %byte = arith.index_cast %i : index to i8
  %a = arith.index_cast %byte : i8 to index
  %half = arith.truncf %f : f32 to f16
  %b = arith.extf %half : f16 to f32
  return %a, %b : index, f32
}

// -----

// CHECK-LABEL: @two_truncations_keep_only_shared_promises
// CHECK-NEXT: arith.trunci %arg0 overflow<nuw> : i64 to i8
func.func @two_truncations_keep_only_shared_promises(%x: i64) -> i8 {
  %a = arith.trunci %x overflow<nuw> : i64 to i32
  %b = arith.trunci %a overflow<nsw, nuw> : i32 to i8
  return %b : i8
}
