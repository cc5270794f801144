// RUN: opt
// RUN: opt --mlir-print-op-generic | opt

// CHECK-LABEL: func.func @kept(%arg0: f32, %arg1: !infer.unknown) -> !infer.unknown {
// CHECK-NEXT: %0 = arith.addf %arg0, %arg0 : !infer.unknown
// CHECK-NEXT: %1 = arith.extf %0 : f32 to f64
// CHECK-NEXT: %2 = scf.if %arg1 -> (!infer.unknown) {
// CHECK-NEXT: scf.yield %0 : f32
// CHECK: %3 = "arith.negf"(%0) <{fastmath = #arith.fastmath<none>}> : (f32) -> !infer.unknown
// CHECK-NEXT: return %2 : !infer.unknown
func.func @kept(%a: f32, %c: !infer.unknown) -> !infer.unknown {
  %b = arith.addf %a, %a : !infer.unknown
  %wide = arith.extf %b : f32 to f64
  %r = scf.if %c -> (!infer.unknown) {
    scf.yield %b : f32
  } else {
    scf.yield %a : f32
  }
  %n = "arith.negf"(%b) : (f32) -> !infer.unknown
  return %r : !infer.unknown
}

// -----

// Syntax that relies on rules which are not checked yet gives way to the generic form.
// CHECK: "memref.subview"
func.func @malformed(%m: !infer.unknown) {
  %s = "memref.subview"(%m) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -9223372036854775808>,
      static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (!infer.unknown) -> !infer.unknown
  return
}

// -----

// RUN: run nvvm
// CHECK: .entry scale
// CHECK: mul{{.*}}f32
gpu.module @kernels {
  gpu.func @scale(%m: memref<64xf32>, %by: !infer.unknown) kernel {
    %i = gpu.thread_id x
    %v = memref.load %m[%i] : !infer.unknown
    %w = arith.mulf %v, %by : !infer.unknown
    memref.store %w, %m[%i] : !infer.unknown
    gpu.return
  }
}
