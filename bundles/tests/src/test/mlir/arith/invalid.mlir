// RUN: opt

func.func @signed_constant() {
  // expected-error@+1 {{use a signless integer}}
  %r = arith.constant 1 : si32
  return
}

// -----

func.func @string_constant() {
  // expected-error@+1 {{expects an integer, a float or elements}}
  %r = arith.constant "one" : i32
  return
}

// -----

func.func @uneven_scalable_constant() {
  // expected-error@+1 {{all elements of a scalable vector the same value}}
  %r = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}

// -----

func.func @integer_op_on_floats(%a: f32) {
  // expected-error@+1 {{a signless integer or index}}
  %r = arith.addi %a, %a : f32
  return
}

// -----

func.func @float_op_on_integers(%a: i32) {
  // expected-error@+1 {{a float}}
  %r = arith.mulf %a, %a : i32
  return
}

// -----

func.func @extension_of_an_index(%a: index) {
  // expected-error@+1 {{a signless integer}}
  %r = arith.extsi %a : index to i128
  return
}

// -----

func.func @extension_that_narrows(%a: i32) {
  // expected-error@+1 {{must widen}}
  %r = arith.extui %a : i32 to i16
  return
}

// -----

func.func @extension_to_the_same_width(%a: f16) {
  // expected-error@+1 {{must widen}}
  %r = arith.extf %a : f16 to bf16
  return
}

// -----

func.func @truncation_that_widens(%a: i8) {
  // expected-error@+1 {{must narrow}}
  %r = arith.trunci %a : i8 to i16
  return
}

// -----

func.func @float_truncation_that_widens(%a: f32) {
  // expected-error@+1 {{must narrow}}
  %r = arith.truncf %a : f32 to f64
  return
}

// -----

func.func @cast_to_another_length(%a: vector<4xi32>) {
  // expected-error@+1 {{must keep the shape}}
  %r = arith.sitofp %a : vector<4xi32> to vector<2xf32>
  return
}

// -----

func.func @cast_to_a_scalable_vector(%a: vector<4xi8>) {
  // expected-error@+1 {{must keep the shape}}
  %r = arith.extsi %a : vector<4xi8> to vector<[4]xi32>
  return
}

// -----

func.func @index_cast_without_an_index(%a: i32) {
  // expected-error@+1 {{index on just one side}}
  %r = arith.index_cast %a : i32 to i64
  return
}

// -----

func.func @bitcast_to_another_width(%a: f32) {
  // expected-error@+1 {{must keep the width}}
  %r = arith.bitcast %a : f32 to i64
  return
}

// -----

func.func @scale_of_another_shape(%a: vector<4xf16>, %s: f8E8M0FNU) {
  // expected-error@+1 {{must keep the shape}}
  %r = arith.scaling_extf %a, %s : vector<4xf16>, f8E8M0FNU to vector<4xf32>
  return
}

// -----

func.func @scaled_truncation_that_widens(%a: f16, %s: f8E8M0FNU) {
  // expected-error@+1 {{must narrow}}
  %r = arith.scaling_truncf %a, %s : f16, f8E8M0FNU to f32
  return
}

// -----

func.func @mask_of_another_shape(%m: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{to be i1 or to have the shape of vector<4xf32>}}
  %r = arith.select %m, %v, %v : vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @select_of_one_value(%c: i1) {
  // expected-error@+1 {{expected a condition and two values}}
  %r = arith.select %c, %c : i1
  return
}
