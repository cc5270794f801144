// RUN: opt

func.func @another_value() {
  // expected-error@+1 {{expects #ub.poison}}
  %r = ub.poison <0 : i32> : i32
  return
}
