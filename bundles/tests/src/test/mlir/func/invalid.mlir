// RUN: opt

// expected-error@+1 {{has no body, so it cannot be public}}
func.func @declared()

// -----

// expected-error@+1 {{either name every argument}}
func.func private @mixed(%a: i32, f32)

// -----

// expected-error@+1 {{body cannot be empty}}
func.func @empty() {}

// -----

// expected-error@+1 {{'sym_name' comes from the function's heading}}
func.func private @twice() attributes {sym_name = "other"}

// -----

// expected-error@+1 {{argument attribute 'plain', whose name lacks a dialect prefix}}
func.func private @unprefixed(i32 {plain})

// -----

// expected-error@+1 {{one entry in 'res_attrs' for each result}}
func.func private @too_many() attributes {res_attrs = [{}]}

// -----

// expected-error@+1 {{has i32 for argument 0 in its signature, but f32 in its entry block}}
func.func @entry(i32) {
^entry(%a: f32):
  return
}

// -----

func.func @returns(%a: f32) -> i32 {
  // expected-error@+1 {{has f32 for operand 0, but its function declares i32}}
  return %a : f32
}

// -----

func.func @calls() {
  // expected-error@+1 {{refers to @missing, which is not defined}}
  call @missing() : () -> ()
  return
}

// -----

func.func @arguments(%a: i32) {
  // expected-error@+1 {{has 0 arguments, but the callee declares 1}}
  call @arguments() : () -> ()
  return
}

// -----

func.func @constant() {
  // expected-error@+1 {{but @constant has the type () -> ()}}
  %f = constant @constant : (i32) -> ()
  return
}

// -----

func.func @indirect(%f: () -> i32) {
  // expected-error@+1 {{has f32 for result 0, but the callee declares i32}}
  %r = "func.call_indirect"(%f) : (() -> i32) -> f32
  return
}
