// RUN: opt

func.func @cast_between_indices(%a: index) {
  // expected-error@+1 {{index on just one side}}
  %r = index.casts %a : index to index
  return
}

// -----

func.func @cast_of_a_float(%a: f32) {
  // expected-error@+1 {{an integer or index}}
  %r = index.castu %a : f32 to index
  return
}
