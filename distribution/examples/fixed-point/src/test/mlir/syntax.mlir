// RUN: opt --mlir-print-op-generic

// CHECK: "fixed.mul"{{.*}} -> !fixed.q<40, 20>
func.func @product(%a: !fixed.q<32, 16>, %b: !fixed.q<8, 4>) {
  %product = fixed.mul %a, %b : !fixed.q<32, 16>, !fixed.q<8, 4>
  return
}

// -----

func.func @too_wide(%a: !fixed.q<40, 20>) {
  // expected-error@+1 {{would give 80 bits}}
  %square = fixed.mul %a, %a : !fixed.q<40, 20>, !fixed.q<40, 20>
  return
}

// -----

// expected-error@+1 {{at least one bit for the sign}}
func.func private @all_fraction(!fixed.q<8, 8>)
