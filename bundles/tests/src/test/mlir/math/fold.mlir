// RUN: opt --canonicalize

// CHECK-LABEL: @rounding
// CHECK-DAG: dense<[3.000000e+00, -1.000000e+00]>
// CHECK-DAG: dense<[2.000000e+00, -0.000000e+00]>
// CHECK-NOT: math.
func.func @rounding() -> (vector<2xf16>, vector<2xf16>) {
  %ties = arith.constant dense<[2.5, -0.5]> : vector<2xf16>
  %a = math.round %ties : vector<2xf16>
  %b = math.roundeven %ties : vector<2xf16>
  return %a, %b : vector<2xf16>, vector<2xf16>
}

// -----

// CHECK-LABEL: @functions
// CHECK-DAG: 2.900000e+01 : f64
// CHECK-DAG: 0.52049987781304652 : f64
// CHECK-DAG: 1.53745979442803{{[0-9]*}}E-12 : f64
// CHECK-DAG: 2.312438341272752{{[0-9]*}} : f64
// CHECK-NOT: math.
func.func @functions() -> (f64, f64, f64, f64) {
  %power = arith.constant 536870912.0 : f64
  %half = arith.constant 0.5 : f64
  %five = arith.constant 5.0 : f64
  %a = math.log2 %power : f64
  %b = math.erf %half : f64
  %c = math.erfc %five : f64
  %d = math.asinh %five : f64
  return %a, %b, %c, %d : f64, f64, f64, f64
}

// -----

// CHECK-LABEL: @left_for_the_target
// CHECK: math.sqrt
// CHECK: math.exp
// CHECK: math.ipowi
func.func @left_for_the_target() -> (f32, f128, i32) {
  %negative = arith.constant -1.0 : f32
  %wide = arith.constant 1.0 : f128
  %zero = arith.constant 0 : i32
  %minus_one = arith.constant -1 : i32
  %a = math.sqrt %negative : f32
  %b = math.exp %wide : f128
  %c = math.ipowi %zero, %minus_one : i32
  return %a, %b, %c : f32, f128, i32
}

// -----

// CHECK-LABEL: @integers_and_classes
// CHECK: return %c20_i24, %c24_i24, %c1_i24, %false
func.func @integers_and_classes() -> (i24, i24, i24, i1) {
  %zero = arith.constant 0 : i24
  %twelve = arith.constant 12 : i24
  %subnormal = arith.constant 0x0001 : f16
  %a = math.ctlz %twelve : i24
  %b = math.cttz %zero : i24
  %c = math.ipowi %zero, %zero : i24
  %d = math.isnormal %subnormal : f16
  return %a, %b, %c, %d : i24, i24, i24, i1
}
