// RUN: opt --convert-arith-to-llvm

// CHECK-LABEL: @flags
// CHECK-NEXT: llvm.add %arg0, %arg1 overflow<nsw> {note} : i32
// CHECK-NEXT: llvm.ashr exact %arg0, %arg1 : i32
// CHECK-NEXT: llvm.trunc %arg0 overflow<nuw> : i32 to i8
// CHECK-NEXT: llvm.icmp "uge" %arg0, %arg1 : i32
// CHECK-NEXT: llvm.fmul %arg2, %arg2 {fastmathFlags = #llvm.fastmath<nnan, afn, reassoc>} : f32
// CHECK-NEXT: llvm.fcmp "une" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : f32
func.func @flags(%x: i32, %y: i32, %f: f32) {
  %a = arith.addi %x, %y overflow<nsw> {note} : i32
  %b = arith.shrsi %x, %y exact : i32
  %c = arith.trunci %x overflow<nuw> : i32 to i8
  %d = arith.cmpi uge, %x, %y : i32
  %e = arith.mulf %f, %f fastmath<reassoc,nnan,afn> : f32
  %g = arith.cmpf une, %f, %f fastmath<fast> : f32
  return
}

// -----

// CHECK-LABEL: @one_operation_for_each_row
// CHECK-COUNT-2: llvm.sub {{.*}} overflow<nuw> : vector<4xi8>
// CHECK-COUNT-2: llvm.intr.uadd.with.overflow
// CHECK-NOT: arith.
func.func @one_operation_for_each_row(%x: vector<2x4xi8>, %y: vector<2x4xi8>) {
  %a = arith.subi %x, %y overflow<nuw> : vector<2x4xi8>
  %sum, %carry = arith.addui_extended %x, %y : vector<2x4xi8>, vector<2x4xi1>
  return
}

// -----

// RUN: opt --convert-arith-to-llvm=index-bitwidth=32
// CHECK-LABEL: @index_casts
// CHECK-NEXT: llvm.zext %arg0 : i8 to i32
// CHECK-NEXT: llvm.trunc %arg2 : i64 to i32
// CHECK-NEXT: return
func.func @index_casts(%byte: i8, %word: i32, %long: i64) {
  %a = arith.index_castui %byte : i8 to index
  %b = arith.index_cast %word : i32 to index
  %c = arith.index_cast %long : i64 to index
  return
}

// -----

// RUN: opt --lower-to=dialects=llvm
func.func @small_floats_are_not_added_as_bytes(%x: f8E4M3FN) -> f8E4M3FN {
  // CHECK: llvm.fadd {{.*}} : f32
  // CHECK: llvm.trunc {{.*}} : i32 to i8
  %sum = arith.addf %x, %x : f8E4M3FN
  return %sum : f8E4M3FN
}
