// RUN: opt

func.func @root_of_an_integer(%a: i32) {
  // expected-error@+1 {{a float}}
  %r = math.sqrt %a : i32
  return
}

// -----

func.func @power_of_another_shape(%a: vector<2xf32>, %n: i32) {
  // expected-error@+1 {{rhs}}
  %r = math.fpowi %a, %n : vector<2xf32>, i32
  return
}
