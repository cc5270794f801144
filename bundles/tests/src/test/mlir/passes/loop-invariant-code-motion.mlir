// RUN: opt --loop-invariant-code-motion

// CHECK-LABEL: @as_far_as_operands_allow
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.constant
// CHECK-NEXT: memref.dim
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: affine.for
// CHECK-NEXT: memref.load
// CHECK-NEXT: arith.subi
func.func @as_far_as_operands_allow(%n: index, %m: memref<?xindex>) {
  scf.for %i = %n to %n step %n {
    affine.for %j = 0 to 8 {
      %square = arith.muli %n, %n : index
      %row = arith.addi %square, %i : index
      %zero = arith.constant 0 : index
      %size = memref.dim %m, %zero : memref<?xindex>
      %old = memref.load %m[%size] : memref<?xindex>
      %new = arith.subi %row, %j : index
      memref.store %new, %m[%old] : memref<?xindex>
    }
  }
  return
}

// -----

// CHECK-LABEL: @only_safe_divisions
// CHECK: arith.divsi %arg0, %c3
// CHECK: scf.while
// CHECK-NEXT: arith.divsi %arg0, %c-1
// CHECK-NEXT: arith.divui %arg0, %c0
// CHECK-NEXT: arith.remui %arg0, %arg0
func.func @only_safe_divisions(%x: i32, %go: i1) {
  scf.while : () -> () {
    %three = arith.constant 3 : i32
    %minus = arith.constant -1 : i32
    %zero = arith.constant 0 : i32
    %a = arith.divsi %x, %three : i32
    %b = arith.divsi %x, %minus : i32
    %c = arith.divui %x, %zero : i32
    %d = arith.remui %x, %x : i32
    scf.condition(%go)
  } do {
    scf.yield
  }
  return
}

// -----

// CHECK-LABEL: @convergent_stays
// CHECK-NEXT: scf.for
// CHECK-NEXT: gpu.shuffle
// CHECK-NEXT: gpu.subgroup_reduce
func.func @convergent_stays(%n: index, %x: i32) {
  scf.for %i = %n to %n step %n {
    %value, %valid = gpu.shuffle xor %x, %x, %x : i32
    %sum = gpu.subgroup_reduce add %x : (i32) -> i32
  }
  return
}
