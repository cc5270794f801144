// RUN: opt --mem2reg

// CHECK-LABEL: @loop
// CHECK-NEXT: cf.br ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%[[OLD:.*]]: i32):
// CHECK-NEXT: %[[NEW:.*]] = arith.addi %[[OLD]], %[[OLD]]
// CHECK-NEXT: cf.cond_br %arg1, ^bb1(%[[NEW]] : i32), ^bb2
// CHECK: return %[[NEW]]
func.func @loop(%x: i32, %go: i1) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %x, %slot[] : memref<i32>
  cf.br ^head
^head:
  %old = memref.load %slot[] : memref<i32>
  %new = arith.addi %old, %old : i32
  memref.store %new, %slot[] : memref<i32>
  cf.cond_br %go, ^head, ^exit
^exit:
  %last = memref.load %slot[] : memref<i32>
  return %last : i32
}

// -----

// CHECK-LABEL: @written_on_one_side
// CHECK-NEXT: %[[NONE:.*]] = ub.poison : f32
// CHECK-NEXT: cf.cond_br %arg1, ^bb1, ^bb2(%[[NONE]] : f32)
// CHECK: cf.br ^bb2(%arg0 : f32)
func.func @written_on_one_side(%x: f32, %go: i1) -> f32 {
  %slot = memref.alloca() : memref<f32>
  cf.cond_br %go, ^write, ^exit
^write:
  memref.store %x, %slot[] : memref<f32>
  cf.br ^exit
^exit:
  %last = memref.load %slot[] : memref<f32>
  return %last : f32
}

// -----

// CHECK-LABEL: @address_in_a_slot
// CHECK-NOT: llvm.alloca
// CHECK: llvm.return %arg0
llvm.func @address_in_a_slot(%x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %inner = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %outer = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %inner : !llvm.ptr
  llvm.store %inner, %outer : !llvm.ptr, !llvm.ptr
  %address = llvm.load %outer : !llvm.ptr -> !llvm.ptr
  llvm.store %x, %address : i32, !llvm.ptr
  %value = llvm.load %inner : !llvm.ptr -> i32
  llvm.return %value : i32
}

// -----

// CHECK-LABEL: @kept
// CHECK-COUNT-3: llvm.alloca
// CHECK-COUNT-2: memref.alloca
func.func @kept(%x: i32, %out: !llvm.ptr, %go: i1, %i: index) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %volatile = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %escapes = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %partial = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %nested = memref.alloca() : memref<i32>
  %pair = memref.alloca() : memref<2xi32>
  llvm.store volatile %x, %volatile : i32, !llvm.ptr
  llvm.store %escapes, %out : !llvm.ptr, !llvm.ptr
  llvm.store %x, %partial : i32, !llvm.ptr
  scf.if %go {
    memref.store %x, %nested[] : memref<i32>
  }
  memref.store %x, %pair[%i] : memref<2xi32>
  return
}
