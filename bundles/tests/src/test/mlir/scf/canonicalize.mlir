// RUN: opt --canonicalize --allow-unregistered-dialect

// CHECK-LABEL: @known_condition
// CHECK-NEXT: %[[R:.*]] = "test.else"
// CHECK-NEXT: return %[[R]]
func.func @known_condition() -> f32 {
  %no = arith.constant false
  %r = scf.if %no -> f32 {
    %a = "test.then"() : () -> f32
    scf.yield %a : f32
  } else {
    %b = "test.else"() : () -> f32
    scf.yield %b : f32
  }
  return %r : f32
}

// -----

// The shuffle stays under its condition; only the choice between outer values leaves.
// CHECK-LABEL: @select_and_unused_results
// CHECK: %[[S:.*]] = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: %[[R:.*]] = scf.if %arg0 -> (i32) {
// CHECK-NEXT: gpu.shuffle
// CHECK: return %[[S]], %[[R]]
func.func @select_and_unused_results(%c: i1, %a: i32, %b: i32) -> (i32, i32) {
  %r:3 = scf.if %c -> (i32, i32, i1) {
    %got, %valid = gpu.shuffle xor %a, %a, %b : i32
    scf.yield %a, %got, %valid : i32, i32, i1
  } else {
    scf.yield %b, %b, %c : i32, i32, i1
  }
  return %r#0, %r#1 : i32, i32
}

// -----

// CHECK-LABEL: @adjacent_ifs
// CHECK: %[[R:.*]] = scf.if %arg0 -> (i32) {
// CHECK-NEXT: %[[A:.*]] = "test.a"
// CHECK-NEXT: "test.use"(%[[A]], %true)
// CHECK-NEXT: scf.yield %[[A]]
// CHECK-NEXT: } else {
// CHECK-NEXT: %[[B:.*]] = "test.b"
// CHECK-NEXT: "test.negated"(%[[B]])
// CHECK-NOT: scf.if
// CHECK: return %[[R]]
func.func @adjacent_ifs(%c: i1) -> i32 {
  %yes = arith.constant true
  %not = arith.xori %c, %yes : i1
  %r = scf.if %c -> i32 {
    %a = "test.a"() : () -> i32
    scf.yield %a : i32
  } else {
    %b = "test.b"() : () -> i32
    scf.yield %b : i32
  }
  scf.if %c {
    "test.use"(%r, %c) : (i32, i1) -> ()
  }
  scf.if %not {
    "test.negated"(%r) : (i32) -> ()
  }
  return %r : i32
}

// -----

// CHECK-LABEL: @barrier_between_ifs
// CHECK: scf.if
// CHECK: }
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: scf.if
// CHECK-NOT: else
func.func @barrier_between_ifs(%c: i1) {
  scf.if %c {
    "test.first"() : () -> ()
  }
  gpu.barrier
  scf.if %c {
    "test.second"() : () -> ()
  } else {
  }
  return
}

// -----

// From -1 to 1 is two steps if signed, and none if unsigned.
// CHECK-LABEL: @trip_counts
// CHECK-NOT: test.never
// CHECK: scf.for
// CHECK-NEXT: test.twice
// CHECK-NEXT: }
// CHECK-NEXT: "test.once"(%c-128_i8)
func.func @trip_counts() {
  %least = arith.constant -128 : i8
  %minus = arith.constant -1 : i8
  %one = arith.constant 1 : i8
  %most = arith.constant 127 : i8
  scf.for unsigned %i = %minus to %one step %one : i8 {
    "test.never"() : () -> ()
  }
  scf.for %i = %minus to %one step %one : i8 {
    "test.twice"() : () -> ()
  }
  scf.for %i = %least to %minus step %most : i8 {
    "test.once"(%i) : (i8) -> ()
  }
  return
}

// -----

// CHECK-LABEL: @needless_carried_values
// CHECK-NEXT: %[[R:.*]] = scf.for {{.*}} iter_args(%[[X:.*]] = %arg2) -> (f32) {
// CHECK-NEXT: "test.step"(%arg2, %[[X]], %[[X]])
// CHECK: return %arg2, %[[R]], %[[R]]
func.func @needless_carried_values(%a: index, %b: index, %f: f32) -> (f32, f32, f32) {
  %r:4 = scf.for %i = %a to %b step %b iter_args(%same = %f, %x = %f, %twin = %f, %dead = %f) -> (f32, f32, f32, f32) {
    %next:2 = "test.step"(%same, %x, %twin) : (f32, f32, f32) -> (f32, f32)
    scf.yield %same, %next#0, %next#0, %next#1 : f32, f32, f32, f32
  }
  return %r#0, %r#1, %r#2 : f32, f32, f32
}

// -----

// Whether the loop runs decides its result.
// CHECK-LABEL: @empty_loop_of_unknown_length
// CHECK-NEXT: scf.for
func.func @empty_loop_of_unknown_length(%a: index, %b: index, %f: f32, %g: f32) -> f32 {
  %r = scf.for %i = %a to %b step %b iter_args(%x = %f) -> f32 {
    scf.yield %g : f32
  }
  return %r : f32
}

// -----

// CHECK-LABEL: @needless_while_values
// CHECK: %[[R:.*]] = scf.while (%[[X:.*]] = %arg0) : (i32) -> i32 {
// CHECK-NEXT: "test.test"(%[[X]], %arg1)
// CHECK: ^bb0(%[[Y:.*]]: i32):
// CHECK-NEXT: "test.step"(%[[Y]], %arg1, %true)
// CHECK: return %[[R]], %arg1
func.func @needless_while_values(%a: i32, %b: i32) -> (i32, i32) {
  %r:3 = scf.while (%x = %a, %fixed = %b) : (i32, i32) -> (i32, i32, i1) {
    %go = "test.test"(%x, %fixed) : (i32, i32) -> i1
    scf.condition(%go) %x, %fixed, %go : i32, i32, i1
  } do {
  ^body(%y: i32, %still: i32, %went: i1):
    %next = "test.step"(%y, %still, %went) : (i32, i32, i1) -> i32
    scf.yield %next, %still : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// -----

// CHECK-LABEL: @regions_that_run_once
// CHECK-NEXT: "test.inline"
// CHECK-NEXT: "test.two"
// CHECK-NEXT: "test.before"
// CHECK-NEXT: scf.execute_region no_inline
func.func @regions_that_run_once() {
  %two = arith.constant 2 : index
  %no = arith.constant false
  scf.execute_region {
    "test.inline"() : () -> ()
    scf.yield
  }
  scf.index_switch %two
  case 2 {
    "test.two"() : () -> ()
  }
  default {
    "test.other"() : () -> ()
  }
  scf.while : () -> () {
    "test.before"() : () -> ()
    scf.condition(%no)
  } do {
    scf.yield
  }
  scf.execute_region no_inline {
    "test.kept"() : () -> ()
    scf.yield
  }
  return
}

// -----

// CHECK-LABEL: @single_step_dimensions
// CHECK: scf.parallel (%[[J:[a-z0-9]*]]) = (%c0) to (%arg0)
// CHECK-NEXT: "test.point"(%c0, %[[J]])
// CHECK: %[[R:.*]] = arith.subf %arg1, %arg2
// CHECK-NEXT: return %[[R]]
func.func @single_step_dimensions(%n: index, %start: f32, %f: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %n) step (%c1, %c1) {
    "test.point"(%i, %j) : (index, index) -> ()
  }
  %r = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%start) -> f32 {
    scf.reduce(%f : f32) {
    ^pair(%a: f32, %b: f32):
      %d = arith.subf %a, %b : f32
      scf.reduce.return %d : f32
    }
  }
  return %r : f32
}

// -----

// CHECK-LABEL: @negated_condition
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: "test.holds"
// CHECK-NEXT: } else {
// CHECK-NEXT: "test.fails"
func.func @negated_condition(%c: i1) {
  %yes = arith.constant true
  %not = arith.xori %c, %yes : i1
  scf.if %not {
    "test.fails"() : () -> ()
  } else {
    "test.holds"() : () -> ()
  }
  return
}
