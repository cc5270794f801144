// RUN: opt

func.func @count(%x: i32) {
  // expected-error@+1 {{passes 1 values to successor 0, which takes 0}}
  cf.br ^next(%x : i32)
^next:
  return
}

// -----

func.func @type(%c: i1, %x: i32) {
  // expected-error@+1 {{passes i32 as argument 0 of successor 1, which takes f32}}
  cf.cond_br %c, ^plain, ^typed(%x : i32)
^plain:
  return
^typed(%y: f32):
  return
}

// -----

func.func @weights(%c: i1) {
  // expected-error@+1 {{one weight for each of its 2 successors}}
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @zero_weights(%c: i1) {
  // expected-error@+1 {{a weight that is not zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  return
}

// -----

func.func @case_type(%x: i32) {
  // expected-error@+1 {{case values of type i8 for a flag of type i32}}
  "cf.switch"(%x)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @case_count(%x: i32) {
  // expected-error@+1 {{0 case values for 1 case destinations}}
  "cf.switch"(%x)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @segments(%x: i32) {
  // expected-error@+1 {{to divide its 0 case operands among its 1 cases}}
  "cf.switch"(%x)[^next, ^next] <{case_operand_segments = array<i32: 2>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @no_default(%x: i32) {
  cf.switch %x : i32, [
    // expected-error@+1 {{expected 'default' in front of the cases}}
    1: ^next
  ]
^next:
  return
}
