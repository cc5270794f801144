// RUN: opt --canonicalize --cse

!descriptor = !llvm.struct<(ptr, i64, array<2 x i64>)>

// CHECK-LABEL: @through_inserts
// CHECK-NEXT: llvm.return %arg1
llvm.func @through_inserts(%p: !llvm.ptr, %size: i64, %other: i64) -> i64 {
  %0 = llvm.mlir.poison : !descriptor
  %1 = llvm.insertvalue %other, %0[2, 1] : !descriptor
  %2 = llvm.insertvalue %size, %1[2, 1] : !descriptor
  %3 = llvm.insertvalue %other, %2[2, 0] : !descriptor
  %4 = llvm.insertvalue %p, %3[0] : !descriptor
  %sizes = llvm.extractvalue %4[2] : !descriptor
  %5 = llvm.extractvalue %sizes[1] : !llvm.array<2 x i64>
  llvm.return %5 : i64
}

// -----

// CHECK-LABEL: @within_an_inserted_part
// CHECK-NEXT: %[[PART:.*]] = llvm.extractvalue %arg1[1]
// CHECK-NEXT: llvm.return %[[PART]]
llvm.func @within_an_inserted_part(%s: !llvm.struct<(i8, array<2 x i8>)>, %a: !llvm.array<2 x i8>) -> i8 {
  %0 = llvm.insertvalue %a, %s[1] : !llvm.struct<(i8, array<2 x i8>)>
  %1 = llvm.extractvalue %0[1, 1] : !llvm.struct<(i8, array<2 x i8>)>
  llvm.return %1 : i8
}

// -----

// CHECK-LABEL: @around_an_inserted_part
// CHECK-NEXT: %[[CHANGED:.*]] = llvm.insertvalue
// CHECK-NEXT: llvm.extractvalue %[[CHANGED]][1]
llvm.func @around_an_inserted_part(%s: !llvm.struct<(i8, array<2 x i8>)>, %x: i8) -> !llvm.array<2 x i8> {
  %0 = llvm.insertvalue %x, %s[1, 0] : !llvm.struct<(i8, array<2 x i8>)>
  %1 = llvm.extractvalue %0[1] : !llvm.struct<(i8, array<2 x i8>)>
  llvm.return %1 : !llvm.array<2 x i8>
}

// -----

// CHECK-LABEL: @part_of_a_constant
// CHECK-NEXT: llvm.mlir.constant(4 : i32)
// CHECK-NEXT: llvm.return
llvm.func @part_of_a_constant() -> i32 {
  %0 = llvm.mlir.constant(dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>) : !llvm.array<2 x array<3 x i32>>
  %1 = llvm.extractvalue %0[1, 0] : !llvm.array<2 x array<3 x i32>>
  llvm.return %1 : i32
}

// -----

// An index is signed, and one that needs more than 29 bits stays a value.
// CHECK-LABEL: @constant_indices
// CHECK: %[[LARGE:.*]] = llvm.mlir.constant(268435456 : i64)
// CHECK: llvm.getelementptr %arg0[-1, %[[LARGE]], %arg1]
llvm.func @constant_indices(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : index) : i64
  %minus_one = llvm.mlir.constant(255 : i8) : i8
  %large = llvm.mlir.constant(268435456 : i64) : i64
  %same = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %0 = llvm.getelementptr %same[%minus_one, %large, %i] : (!llvm.ptr, i8, i64, i64) -> !llvm.ptr, !llvm.array<2 x array<2 x f32>>
  llvm.return %0 : !llvm.ptr
}

// -----

// CHECK-LABEL: @casts
// CHECK-NEXT: %[[ONCE:.*]] = llvm.bitcast %arg0 : i32 to vector<2xi16>
// CHECK-NEXT: llvm.store %[[ONCE]], %arg1
llvm.func @casts(%x: i32, %p: !llvm.ptr<3>) {
  %0 = llvm.bitcast %x : i32 to f32
  %1 = llvm.bitcast %0 : f32 to vector<2xi16>
  %2 = llvm.addrspacecast %p : !llvm.ptr<3> to !llvm.ptr
  %3 = llvm.addrspacecast %2 : !llvm.ptr to !llvm.ptr<3>
  llvm.store %1, %3 : vector<2xi16>, !llvm.ptr<3>
  llvm.return
}

// -----

// CHECK-LABEL: @constants
// CHECK: %[[RESULT:.*]] = llvm.mlir.constant(4081 : i32)
// CHECK: llvm.return %[[RESULT]]
llvm.func @constants() -> i32 {
  %byte = llvm.mlir.constant(-1 : i8) : i8
  %one = llvm.mlir.constant(1 : index) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %0 = llvm.zext %byte : i8 to i32
  %1 = llvm.shl %0, %four : i32
  %2 = llvm.or %1, %one : i32
  llvm.return %2 : i32
}

// -----

// CHECK-LABEL: @shift_by_the_width
// CHECK: llvm.shl
llvm.func @shift_by_the_width() -> i8 {
  %eight = llvm.mlir.constant(8 : i8) : i8
  %0 = llvm.shl %eight, %eight : i8
  llvm.return %0 : i8
}

// -----

// CHECK-LABEL: @equal_to_itself
// CHECK-NEXT: llvm.mlir.constant(dense<false> : vector<2xi1>)
llvm.func @equal_to_itself(%v: vector<2xi32>) -> vector<2xi1> {
  %0 = llvm.icmp "ne" %v, %v : vector<2xi32>
  llvm.return %0 : vector<2xi1>
}

// -----

// On a GPU, private memory starts at address 0.
// CHECK-LABEL: @private_slot_may_be_null
// CHECK: llvm.icmp "eq"
llvm.func @private_slot_may_be_null(%n: i32) -> i1 {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr<5>
  %null = llvm.mlir.zero : !llvm.ptr<5>
  %0 = llvm.icmp "eq" %slot, %null : !llvm.ptr<5>
  llvm.return %0 : i1
}

// -----

// CHECK-LABEL: @unused_accesses
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.load %arg0 atomic acquire
// CHECK-NEXT: llvm.inline_asm has_side_effects
// CHECK-NEXT: llvm.return
llvm.func @unused_accesses(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  %2 = llvm.load volatile %p : !llvm.ptr -> i32
  %3 = llvm.load %p atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %4 = llvm.inline_asm has_side_effects "tick $0", "=r" : () -> i32
  %5 = llvm.inline_asm "zero $0", "=r" : () -> i32
  llvm.return
}

// -----

// CHECK-LABEL: @dead_case_operand
// CHECK: 1: ^bb1(%arg1 : i8),
// CHECK-NEXT: 2: ^bb1(%arg2 : i8)
llvm.func @dead_case_operand(%n: i32, %a: i8, %b: i8) -> i8 {
  llvm.switch %n : i32, ^other [1: ^join(%n, %a : i32, i8), 2: ^join(%n, %b : i32, i8)]
^join(%unused: i32, %result: i8):
  llvm.return %result : i8
^other:
  llvm.unreachable
}

// -----

// RUN: opt --inline

// CHECK-LABEL: @caller
// CHECK-NEXT: llvm.add %arg0, %arg0
// CHECK-NEXT: llvm.call @kept
llvm.func @twice(%x: i32) -> i32 {
  %0 = llvm.add %x, %x : i32
  llvm.return %0 : i32
}
llvm.func @kept(%x: i32) -> i32 attributes {no_inline} {
  llvm.return %x : i32
}
llvm.func @caller(%x: i32) -> i32 {
  %0 = llvm.call @twice(%x) : (i32) -> i32
  %1 = llvm.call @kept(%0) : (i32) -> i32
  llvm.return %1 : i32
}
