// RUN: opt --convert-scf-to-cf --allow-unregistered-dialect

// CHECK-LABEL: @loop_around_a_choice
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg3 : i16, f32)
// CHECK-NEXT: ^bb1(%[[I:.*]]: i16, %[[X:.*]]: f32):
// CHECK-NEXT: %[[GO:.*]] = arith.cmpi ult, %[[I]], %arg1
// CHECK-NEXT: cf.cond_br %[[GO]], ^bb2, ^bb7
// CHECK: cf.cond_br %arg2, ^bb3, ^bb4
// CHECK: cf.br ^bb5(%[[X]] : f32)
// CHECK: cf.br ^bb5(%arg3 : f32)
// CHECK-NEXT: ^bb5(%[[Y:.*]]: f32):
// CHECK: %[[NEXT:.*]] = arith.addi %[[I]], %arg1
// CHECK-NEXT: cf.br ^bb1(%[[NEXT]], %[[Y]] : i16, f32)
// CHECK: return %[[X]]
func.func @loop_around_a_choice(%a: i16, %b: i16, %c: i1, %f: f32) -> f32 {
  %r = scf.for unsigned %i = %a to %b step %b iter_args(%x = %f) -> f32 : i16 {
    %y = scf.if %c -> f32 {
      scf.yield %x : f32
    } else {
      scf.yield %f : f32
    }
    scf.yield %y : f32
  }
  return %r : f32
}

// -----

// CHECK-LABEL: @while_and_do_while
// CHECK: ^bb1(%[[X:.*]]: i32):
// CHECK-NEXT: cf.cond_br %arg0, ^bb2(%[[X]] : i32), ^bb3
// CHECK: %[[Y:.*]] = "test.step"
// CHECK-NEXT: cf.br ^bb1(%[[Y]] : i32)
// CHECK: cf.br ^bb4(%[[X]] : i32)
// CHECK: %[[Z:.*]] = "test.step"
// CHECK-NEXT: cf.cond_br %arg0, ^bb4(%[[Z]] : i32), ^bb5
// CHECK: return %[[Z]]
func.func @while_and_do_while(%c: i1, %a: i32) -> i32 {
  %r = scf.while (%x = %a) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
  ^body(%x: i32):
    %y = "test.step"(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  %s = scf.while (%x = %r) : (i32) -> i32 {
    %z = "test.step"(%x) : (i32) -> i32
    scf.condition(%c) %z : i32
  } do {
  ^body(%x: i32):
    scf.yield %x : i32
  }
  return %s : i32
}

// -----

// CHECK-LABEL: @cases_keep_all_their_bits
// CHECK-NEXT: arith.index_cast %arg0 : index to i64
// CHECK: default: ^bb3,
// CHECK-NEXT: 1: ^bb1,
// CHECK-NEXT: 4294967297: ^bb2
func.func @cases_keep_all_their_bits(%n: index) {
  scf.index_switch %n case 1 {} case 4294967297 {} default {}
  return
}

// -----

// CHECK-LABEL: @two_ways_out
// CHECK: cf.br ^bb4(%arg1 : i32)
// CHECK: cf.br ^bb4(%arg2 : i32)
// CHECK-NEXT: ^bb4(%[[R:.*]]: i32):
// CHECK-NEXT: return %[[R]]
func.func @two_ways_out(%c: i1, %a: i32, %b: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^first, ^second
  ^first:
    scf.yield %a : i32
  ^second:
    scf.yield %b : i32
  }
  return %r : i32
}

// -----

// CHECK-LABEL: @reduction_over_a_grid
// CHECK: ^bb1(%[[I:.*]]: index, %[[OUTER:.*]]: f32):
// CHECK: ^bb3(%[[J:.*]]: index, %[[INNER:.*]]: f32):
// CHECK: %[[V:.*]] = "test.point"(%[[I]], %[[J]])
// CHECK-NEXT: arith.addf %[[INNER]], %[[V]]
// CHECK: return %[[OUTER]]
func.func @reduction_over_a_grid(%a: index, %b: index, %f: f32) -> f32 {
  %r = scf.parallel (%i, %j) = (%a, %a) to (%b, %b) step (%b, %b) init (%f) -> f32 {
    %v = "test.point"(%i, %j) : (index, index) -> f32
    scf.reduce(%v : f32) {
    ^pair(%x: f32, %y: f32):
      %sum = arith.addf %x, %y : f32
      scf.reduce.return %sum : f32
    }
  }
  return %r : f32
}

// -----

func.func @within_a_single_block(%c: i1) {
  affine.for %i = 0 to 4 {
    // expected-error@+1 {{it is within 'affine.for', which cannot hold branches}}
    scf.if %c {
    }
  }
  return
}
