// RUN: opt --convert-func-to-llvm --convert-cf-to-llvm --reconcile-unrealized-casts

// CHECK-LABEL: @branches
// CHECK-NEXT: llvm.cond_br %arg0 weights([3, 1]), ^bb1, ^bb2(%arg1 : i64)
// CHECK: llvm.switch %arg2 : i8, ^bb2(%arg1 : i64) [
// CHECK-NEXT: -2: ^bb3(%arg1 : i64)
// CHECK: ^bb2(%[[X:.*]]: i64):
// CHECK-NEXT: llvm.br ^bb3(%[[X]] : i64)
func.func @branches(%c: i1, %n: index, %flag: i8) -> index {
  cf.cond_br %c weights([3, 1]), ^choose, ^pass(%n : index)
^choose:
  cf.switch %flag : i8, [default: ^pass(%n : index), -2: ^exit(%n : index)]
^pass(%x: index):
  cf.br ^exit(%x : index)
^exit(%r: index):
  return %r : index
}

// -----

// CHECK: llvm.mlir.global private constant @assert_msg(dense<[110, 111, 0]> : tensor<3xi8>)
// CHECK-LABEL: @assertion
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb2
// CHECK: llvm.call @puts
// CHECK-NEXT: llvm.call @abort
// CHECK-NEXT: llvm.unreachable
func.func @assertion(%c: i1) {
  cf.assert %c, "no"
  return
}

// -----

// RUN: run nvvm

// CHECK: trap;
gpu.module @device {
  gpu.func @assertion(%c: i1) kernel {
    cf.assert %c, "no"
    gpu.return
  }
}

// -----

// RUN: opt --lower-to=dialects=llvm

// CHECK: ^bb1(%[[X:.*]]: i64):
// CHECK-NEXT: llvm.return %[[X]]
func.func @unreachable_block(%n: index) -> index {
  return %n : index
^orphan(%x: index):
  return %x : index
}
