// RUN: opt --infer-types

// expected-note@+2 {{f32 comes from here}}
// expected-note@+2 {{f64 comes from here}}
func.func @operands(%a: f32,
                    %b: f64) {
  %c = arith.negf %a : !infer.unknown
  // expected-error@+1 {{conflicting types for operand 1: f64 and f32}}
  %d = arith.addf %c, %b : !infer.unknown
  return
}

// -----

// expected-note@+1 {{f32 comes from here}}
func.func @use(%a: f32) {
  %b = arith.addf %a, %a : !infer.unknown
  // expected-error@+2 {{conflicting types for operand 0: f32 and i32}}
  // expected-note@+1 {{i32 comes from here}}
  %c = arith.addi %b, %b : i32
  return
}

// -----

func.func private @one(!infer.unknown)
func.func @calls(%a: i8, %b: i16) {
  call @one(%a) : (i8) -> ()
  // expected-error@+1 {{conflicting types for operand 0}}
  call @one(%b) : (i16) -> ()
  return
}

// -----

func.func @undetermined(%a: f16) {
  // expected-error@+1 {{has no type for result 0}}
  %b = arith.extf %a : f16 to !infer.unknown
  return
}

// -----

// expected-error@+1 {{has no type for argument 1}}
func.func @unused(%a: f16, %b: !infer.unknown) {
  return
}

// -----

func.func @missing() {
  // expected-error@+2 {{has no type for result 0}}
  // expected-note@+1 {{calls @nobody, which is no function here}}
  %a = call @nobody() : () -> !infer.unknown
  return
}

// -----

// expected-note@+1 {{f32 comes from here}}
func.func @invalid(%a: f32) {
  // expected-error@+1 {{integer}}
  %b = arith.addi %a, %a : !infer.unknown
  return
}

// -----

func.func @no_buffer(%a: f32) {
  // expected-error@+1 {{operand 'source'}}
  %b = memref.subview %a[0] [1] [1] : !infer.unknown to !infer.unknown
  return
}

// -----

// expected-error@+1 {{can only stand for a whole type}}
func.func private @nested(memref<4x!infer.unknown>)

// -----

func.func @syntax(%m: memref<4xf32>, %i: index, %pad: f32) {
  // expected-error@+2 {{expected a vector type}}
  // expected-note@+1 {{may need a real type here}}
  %v = vector.transfer_read %m[%i], %pad : !infer.unknown, !infer.unknown
  return
}

// -----

// RUN: opt --cse
// RUN: opt --pass-pipeline=builtin.module(func.func(cse),infer-types)
// RUN: translate --mlir-to-llvmir
func.func @too_early(%a: f32) {
  // expected-error@+1 {{run 'infer-types' first}}
  %b = arith.addf %a, %a : !infer.unknown
  return
}

// -----

// What is not near a placeholder is verified at once.
// RUN: opt
func.func @elsewhere(%a: f32) {
  %b = arith.addf %a, %a : !infer.unknown
  // expected-error@+1 {{integer}}
  %c = arith.addi %a, %a : f32
  return
}

// -----

// expected-error@+1 {{has a placeholder in an attribute}}
func.func private @attribute() attributes {note = [{type = !infer.unknown}]}
