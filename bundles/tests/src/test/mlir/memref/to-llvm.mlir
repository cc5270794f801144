// RUN: opt --finalize-memref-to-llvm

// CHECK: %[[BASE:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK: %[[OFFSET:.*]] = llvm.mlir.constant(3 : index) : i64
// CHECK: %[[FIRST:.*]] = llvm.getelementptr %[[BASE]][%[[OFFSET]]]
// CHECK: %[[STRIDE:.*]] = llvm.extractvalue %{{.*}}[4, 0]
// CHECK: %[[ROW:.*]] = llvm.mul %{{.*}}, %[[STRIDE]] overflow<nsw, nuw>
// CHECK: %[[SUM:.*]] = llvm.add %[[ROW]], %{{.*}} overflow<nsw, nuw>
// CHECK: %[[ADDRESS:.*]] = llvm.getelementptr inbounds|nuw %[[FIRST]][%[[SUM]]] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f16
// CHECK: llvm.load %[[ADDRESS]] {alignment = 8 : i64, nontemporal}
func.func @load(%m: memref<?x4xf16, strided<[?, 1], offset: 3>, 1>, %i: index) -> f16 {
  %x = memref.load %m[%i, %i] {alignment = 8, nontemporal = true} : memref<?x4xf16, strided<[?, 1], offset: 3>, 1>
  return %x : f16
}

// -----

// A step backwards wraps as an unsigned number.
// CHECK: llvm.mul {{.*}} overflow<nsw> :
// CHECK: llvm.getelementptr inbounds %
func.func @backwards(%m: memref<4xf32, strided<[-1], offset: 3>>, %i: index, %x: f32) {
  memref.store %x, %m[%i] : memref<4xf32, strided<[-1], offset: 3>>
  return
}

// -----

// CHECK: llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi8>) {addr_space = 4 : i32, alignment = 8 : i64} : !llvm.array<2 x i8>
// CHECK: llvm.mlir.global external @counter(3 : i32)
// CHECK: llvm.mlir.global external @scratch() {addr_space = 3 : i32} : !llvm.array<2 x array<4 x f32>> {
// CHECK-NEXT: llvm.mlir.undef
// CHECK: llvm.mlir.addressof @scratch : !llvm.ptr<3>
memref.global "private" constant @table : memref<2xi8, 4> = dense<[1, 2]> {alignment = 8}
memref.global @counter : memref<i32> = dense<3>
memref.global @scratch : memref<2x4xf32, 3> = uninitialized
func.func @globals() -> memref<2x4xf32, 3> {
  %m = memref.get_global @scratch : memref<2x4xf32, 3>
  return %m : memref<2x4xf32, 3>
}

// -----

// CHECK: llvm.func @free(!llvm.ptr)
// CHECK-NEXT: llvm.func @malloc(i64) -> !llvm.ptr
// CHECK-NEXT: func.func
// CHECK-COUNT-2: llvm.call @malloc
// CHECK: llvm.urem
// CHECK: llvm.addrspacecast %{{.*}} : !llvm.ptr<1> to !llvm.ptr
// CHECK-NEXT: llvm.call @free
// CHECK: llvm.alloca %{{.*}} x f32 {alignment = 32 : i64} : (i64) -> !llvm.ptr<5>
func.func @allocations(%n: index) {
  %plain = memref.alloc(%n) : memref<?xf32>
  %aligned = memref.alloc() {alignment = 64} : memref<4xf32, 1>
  memref.dealloc %aligned : memref<4xf32, 1>
  %stack = memref.alloca(%n) {alignment = 32} : memref<?x4xf32, 5>
  return
}

// -----

// RUN: opt "--finalize-memref-to-llvm=use-aligned-alloc use-generic-functions index-bitwidth=32"
// CHECK: llvm.call @_mlir_memref_to_llvm_aligned_alloc(%{{.*}}) : (i32, i32) -> !llvm.ptr
// CHECK: llvm.call @_mlir_memref_to_llvm_free
func.func @options() {
  %m = memref.alloc() : memref<3xf32>
  memref.dealloc %m : memref<3xf32>
  return
}

// -----

// CHECK: llvm.atomicrmw umax {{.*}} acq_rel
// CHECK: llvm.atomicrmw fminimum
// CHECK: %[[FIRST:.*]] = llvm.load %[[ADDRESS:.*]] : !llvm.ptr -> i16
// CHECK: llvm.br ^bb1(%[[FIRST]] : i16)
// CHECK: ^bb1(%[[OLD:.*]]: i16)
// CHECK: llvm.bitcast %[[OLD]] : i16 to bf16
// CHECK: llvm.cmpxchg %[[ADDRESS]], %[[OLD]], %{{.*}} acq_rel monotonic
// CHECK: llvm.cond_br %{{.*}}, ^bb2, ^bb1(
func.func @atomics(%counts: memref<i8>, %n: i8, %m: memref<bf16>, %x: bf16) -> bf16 {
  %0 = memref.atomic_rmw maxu %n, %counts[] : (i8, memref<i8>) -> i8
  %1 = memref.atomic_rmw minimumf %x, %m[] : (bf16, memref<bf16>) -> bf16
  %2 = memref.generic_atomic_rmw %m[] : memref<bf16> {
  ^bb0(%old: bf16):
    %new = arith.divf %old, %x : bf16
    memref.atomic_yield %new : bf16
  }
  return %2 : bf16
}
