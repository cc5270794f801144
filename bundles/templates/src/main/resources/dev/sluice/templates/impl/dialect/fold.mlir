// RUN: opt --canonicalize

// CHECK-LABEL: @from_itself
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0 : i32
// CHECK-NEXT: return %[[ZERO]]
func.func @from_itself(%x: i32) -> i32 {
  %gap = @name@.distance %x, %x : i32
  return %gap : i32
}

// CHECK-LABEL: @from_zero
// CHECK-NEXT: return %arg0
func.func @from_zero(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %gap = @name@.distance %zero, %x : i32
  return %gap : i32
}

// -----

func.func @floats(%x: f32) {
  // expected-error@+1 {{f32}}
  %gap = @name@.distance %x, %x : f32
  return
}
