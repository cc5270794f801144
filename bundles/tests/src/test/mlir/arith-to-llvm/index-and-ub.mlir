// RUN: opt --convert-index-to-llvm=index-bitwidth=32 --convert-ub-to-llvm=index-bitwidth=32

// CHECK-LABEL: @at_the_targets_width
// CHECK-DAG: %[[BITS:.*]] = llvm.mlir.constant(32 : i32) : i32
// CHECK-DAG: %[[X:.*]] = llvm.sext %arg0 : i16 to i32
// CHECK: %[[LEAST:.*]] = llvm.intr.umin(%[[X]], %[[BITS]])
// CHECK: llvm.icmp "sle" %[[LEAST]], %[[X]] : i32
// CHECK: llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
// CHECK: llvm.unreachable
func.func @at_the_targets_width(%short: i16) {
  %bits = index.sizeof
  %x = index.casts %short : i16 to index
  %least = index.minu %x, %bits
  %test = index.cmp sle(%least, %x)
  %poison = ub.poison : vector<2x3xindex>
  ub.unreachable
}
