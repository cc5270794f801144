// RUN: opt --canonicalize --allow-unregistered-dialect

// CHECK-LABEL: @known_condition
// CHECK-NEXT: return %arg1
func.func @known_condition(%a: i32, %b: i32) -> i32 {
  %no = arith.constant false
  %yes = arith.constant true
  cf.assert %yes, "holds"
  cf.cond_br %no, ^exit(%a : i32), ^exit(%b : i32)
^exit(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: @both_sides_through_empty_blocks
// CHECK-NEXT: %[[R:.*]] = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: return %[[R]]
func.func @both_sides_through_empty_blocks(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^left(%a : i32), ^right
^left(%x: i32):
  cf.br ^exit(%x : i32)
^right:
  cf.br ^exit(%b : i32)
^exit(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: @condition_is_known_on_each_side
// CHECK: "test.then"(%true)
// CHECK: "test.else"(%false)
func.func @condition_is_known_on_each_side(%c: i1) {
  cf.cond_br %c, ^then, ^else
^then:
  "test.then"(%c) : (i1) -> ()
  return
^else:
  "test.else"(%c) : (i1) -> ()
  return
}

// -----

// CHECK-LABEL: @endless_loop_stays
// CHECK: ^bb1:
// CHECK-NEXT: cf.br ^bb1
func.func @endless_loop_stays(%c: i1) {
  cf.cond_br %c, ^ping, ^exit
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
^exit:
  return
}

// -----

// CHECK-LABEL: @short_header_joins_long_body
// CHECK: ^bb1(%[[X:.*]]: i32):
// CHECK-NEXT: "test.header"(%[[X]])
// CHECK-NEXT: "test.body"(%[[X]])
// CHECK-NEXT: %[[Y:.*]] = "test.next"
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%[[Y]] : i32), ^bb2
func.func @short_header_joins_long_body(%c: i1, %start: i32) {
  cf.br ^header(%start : i32)
^header(%x: i32):
  "test.header"(%x) : (i32) -> ()
  cf.br ^body(%x : i32)
^body(%same: i32):
  "test.body"(%same) : (i32) -> ()
  %y = "test.next"() : () -> i32
  cf.cond_br %c, ^header(%y : i32), ^exit
^exit:
  return
}

// -----

// CHECK-LABEL: @known_case
// CHECK-NEXT: return %arg1
func.func @known_case(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^exit(%a : i32), 3: ^exit(%a : i32), 255: ^exit(%b : i32)]
^exit(%r: i32):
  return %r : i32
}

// -----

// CHECK-LABEL: @needless_cases
// CHECK: default: ^bb1(%arg1 : i32),
// CHECK-NEXT: 2: ^bb1(%arg2 : i32)
// CHECK-NEXT: ]
func.func @needless_cases(%flag: i32, %a: i32, %b: i32) -> i32 {
  cf.switch %flag : i32, [default: ^exit(%a : i32), 1: ^exit(%a : i32), 2: ^detour, 1: ^detour]
^detour:
  cf.br ^exit(%b : i32)
^exit(%r: i32):
  return %r : i32
}
