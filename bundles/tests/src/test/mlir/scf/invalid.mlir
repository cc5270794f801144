// RUN: opt

func.func @carried_count(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{has 1 carried values, but 2 types for them}}
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %f) -> (f32, f32) {
  }
  return
}

// -----

func.func @loop_yield(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{has (i1) for what its body yields, but (f32) for its results}}
  %r = scf.for %i = %n to %n step %n iter_args(%a = %f) -> f32 {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @counter(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{first argument to be the counter, of type index}}
  "scf.for"(%n, %n, %n) ({
  ^body(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @missing_else(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{has results, so it needs an else region}}
  %r = scf.if %c -> f32 {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @if_yield(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{has (f32) for what a region yields, but () for its results}}
  scf.if %c {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @missing_condition(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{needs its first region to end with 'scf.condition'}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_arguments(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{but () for its second region's arguments}}
  %r = scf.while : () -> f32 {
    scf.condition(%c) %f : f32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @no_blocks(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{needs at least one block}}
  scf.execute_region {
  }
  return
}

// -----

func.func @repeated_case(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{has the case 4 twice}}
  scf.index_switch %n case 4 {} case 4 {} default {}
  return
}

// -----

func.func @bound_count(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{expected 2 values here, one for each counter}}
  scf.parallel (%i, %j) = (%n) to (%n) step (%n) {
  }
  return
}

// -----

func.func @zero_step(%n: index, %c: i1, %f: f32) {
  %zero = arith.constant 0 : index
  // expected-error@+1 {{needs positive steps, but has 0}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----

func.func @missing_reduction(%n: index, %c: i1, %f: f32) {
  // expected-error@+1 {{has 1 results, but 0 reductions}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%f) -> f32 {
  }
  return
}

// -----

func.func @reduction_arguments(%n: index, %c: i1, %f: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error@+1 {{has (f32) for a region's arguments, but (f32, f32)}}
    scf.reduce(%f : f32) {
    ^pair(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @reduction_result(%n: index, %c: i1, %f: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^pair(%a: f32, %b: f32):
      // expected-error@+1 {{gives i1, but its region combines values of type f32}}
      scf.reduce.return %c : i1
    }
  }
  return
}

// -----

func.func @bound_from_the_body(%n: index) {
  // expected-error@+1 {{its definition does not dominate it}}
  scf.for %i = %n to %i step %n {
  }
  return
}
