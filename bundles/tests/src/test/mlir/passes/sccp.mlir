// RUN: opt --sccp

// CHECK-LABEL: @round_a_loop
// CHECK: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK-NOT: arith.muli
// CHECK: return %[[ONE]], %{{[0-9]+}} :
func.func @round_a_loop(%go: i1) -> (i32, i32) {
  %one = arith.constant 1 : i32
  cf.br ^head(%one, %one : i32, i32)
^head(%same: i32, %count: i32):
  %square = arith.muli %same, %same : i32
  %next = arith.addi %count, %one : i32
  cf.cond_br %go, ^head(%square, %next : i32, i32), ^exit
^exit:
  return %square, %next : i32, i32
}

// -----

// CHECK-LABEL: @dead_edges
// CHECK: return %c7_i32
func.func @dead_edges(%x: i32) -> i32 {
  %seven = arith.constant 7 : i32
  %no = arith.constant false
  cf.cond_br %no, ^exit(%x : i32), ^pick
^pick:
  cf.switch %seven : i32, [default: ^exit(%x : i32), 1: ^exit(%x : i32), 7: ^exit(%seven : i32)]
^exit(%result: i32):
  return %result : i32
}

// -----

// CHECK-LABEL: @regions
// CHECK: return %c2, %c2, %{{[0-9]+(#1)?}} :
func.func @regions(%n: index) -> (index, index, index) {
  %two = arith.constant 2 : index
  %chosen = scf.index_switch %two -> index
  case 2 { scf.yield %two : index }
  default { scf.yield %n : index }
  %loop:2 = scf.for %i = %two to %n step %two iter_args(%kept = %two, %last = %two) -> (index, index) {
    %same = arith.cmpi eq, %kept, %two : index
    %next = scf.if %same -> index { scf.yield %kept : index } else { scf.yield %i : index }
    scf.yield %next, %i : index, index
  }
  return %chosen, %loop#0, %loop#1 : index, index, index
}

// -----

// The first time round, the sum would fold as 0 + x.
// CHECK-LABEL: @assumptions_leave_no_trace
// CHECK: ^bb1(%[[SUM:.*]]: i32):
// CHECK-NEXT: arith.addi %[[SUM]], %arg0
func.func @assumptions_leave_no_trace(%x: i32) {
  %zero = arith.constant 0 : i32
  cf.br ^head(%zero : i32)
^head(%sum: i32):
  %next = arith.addi %sum, %x : i32
  cf.br ^head(%next : i32)
}
