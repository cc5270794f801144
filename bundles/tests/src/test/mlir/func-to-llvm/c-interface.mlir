// RUN: opt --convert-func-to-llvm | mlir-opt

// CHECK-LABEL: llvm.func @_mlir_ciface_same(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: f32)
// CHECK: llvm.load %arg1
// CHECK: %[[RESULT:.*]] = llvm.call @same(
// CHECK-NEXT: llvm.store %[[RESULT]], %arg0
func.func @same(%buffer: memref<?xf32>, %x: f32) -> memref<?xf32> attributes {llvm.emit_c_interface} {
  return %buffer : memref<?xf32>
}

// CHECK-LABEL: llvm.func private @elsewhere(%arg0: i64, %arg1: !llvm.ptr) -> f32
// CHECK: %[[SLOT:.*]] = llvm.alloca
// CHECK: %[[ANSWER:.*]] = llvm.call @_mlir_ciface_elsewhere(%[[SLOT]])
// CHECK-NEXT: llvm.return %[[ANSWER]]
// CHECK: llvm.func @_mlir_ciface_elsewhere(!llvm.ptr) -> f32
func.func private @elsewhere(memref<*xf32>) -> f32 attributes {llvm.emit_c_interface}
