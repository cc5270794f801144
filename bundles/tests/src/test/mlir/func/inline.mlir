// RUN: opt --canonicalize --inline

// CHECK-LABEL: @through_a_constant
// CHECK-NEXT: arith.muli %arg0, %arg0
func.func @through_a_constant(%x: i32) -> i32 {
  %f = constant @square : (i32) -> i32
  %r = call_indirect %f(%x) : (i32) -> i32
  return %r : i32
}
func.func private @square(%x: i32) -> i32 {
  %r = arith.muli %x, %x : i32
  return %r : i32
}

// -----

// CHECK-LABEL: @asked_not_to
// CHECK-NEXT: call @plain
// CHECK-NEXT: call @kept
func.func @asked_not_to() {
  call @plain() {no_inline} : () -> ()
  call @kept() : () -> ()
  return
}
func.func private @plain() {
  return
}
func.func private @kept() attributes {no_inline} {
  return
}

// -----

// The argument is a symbol in the callee, but would be none within the loop.
// CHECK-LABEL: @affine_symbols
// CHECK-NOT: call
// CHECK: affine.store
// CHECK: scf.for
// CHECK-NEXT: func.call @store_at
// CHECK-NEXT: affine.store
func.func @affine_symbols(%m: memref<?xf32>, %n: index, %v: f32) {
  call @store_at(%m, %n, %v) : (memref<?xf32>, index, f32) -> ()
  %zero = arith.constant 0 : index
  scf.for %i = %zero to %n step %n {
    func.call @store_at(%m, %i, %v) : (memref<?xf32>, index, f32) -> ()
    func.call @store_at(%m, %n, %v) : (memref<?xf32>, index, f32) -> ()
  }
  return
}
func.func private @store_at(%m: memref<?xf32>, %at: index, %v: f32) {
  affine.store %v, %m[symbol(%at)] : memref<?xf32>
  return
}
