// ROUNDTRIP

module @outer attributes {test.flag} {
  module @inner {
  }
}

// -----

// RUN: opt --reconcile-unrealized-casts | opt --mlir-print-op-generic

// CHECK: "builtin.module"() ({
// CHECK-NOT: unrealized_conversion_cast
%0 = unrealized_conversion_cast to i32

// -----

// RUN: opt

module @twice {
}
// expected-error@+1 {{twice}}
module @twice {
}
