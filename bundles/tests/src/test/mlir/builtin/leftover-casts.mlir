// RUN: opt --convert-arith-to-llvm=index-bitwidth=32 --convert-func-to-llvm --reconcile-unrealized-casts

// expected-error@anywhere {{two passes disagree on the index width (32 and 64)}}
func.func @twice(%n: index) -> index {
  %r = arith.addi %n, %n : index
  return %r : index
}

// -----
// RUN: opt --convert-arith-to-llvm --finalize-memref-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts

// CHECK: unrealized_conversion_cast
// CHECK: scf.for
// expected-warning@+2 {{casts remain because 'scf.for' was not lowered}}
func.func @fill(%m: memref<8xi32>, %v: i32, %lo: index, %hi: index, %step: index) {
  scf.for %i = %lo to %hi step %step {
    memref.store %v, %m[%i] : memref<8xi32>
  }
  return
}

// -----
// RUN: opt --convert-scf-to-cf --convert-cf-to-llvm --convert-arith-to-llvm --finalize-memref-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts

// CHECK-NOT: unrealized_conversion_cast
func.func @fill(%m: memref<8xi32>, %v: i32, %lo: index, %hi: index, %step: index) {
  scf.for %i = %lo to %hi step %step {
    memref.store %v, %m[%i] : memref<8xi32>
  }
  return
}
