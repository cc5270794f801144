// RUN: opt --convert-func-to-llvm

// CHECK: llvm.func @takes(!llvm.ptr, !llvm.ptr, i64, i64, i64, i64 {llvm.noundef}) -> !llvm.struct<(i64, f32)> attributes {sym_visibility = "private"}
// CHECK-LABEL: llvm.func internal @passes
// CHECK: %[[R:.*]] = llvm.call @takes({{.*}}) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i64)
// CHECK: %[[F:.*]] = llvm.extractvalue %[[R]][1]
// CHECK: llvm.return %[[F]] : f32
func.func private @takes(memref<?xf32>, index {llvm.noundef}) -> (index, f32)
func.func @passes(%m: memref<?xf32>, %n: index) -> f32 attributes {llvm.linkage = #llvm.linkage<internal>} {
  %r:2 = call @takes(%m, %n) : (memref<?xf32>, index) -> (index, f32)
  return %r#1 : f32
}

// -----

// CHECK-LABEL: @indirect
// CHECK-NEXT: %[[F:.*]] = llvm.mlir.addressof @indirect
// CHECK-NEXT: llvm.call %[[F]](%arg0) : !llvm.ptr, (i64) -> ()
func.func @indirect(%n: index) {
  %f = constant @indirect : (index) -> ()
  call_indirect %f(%n) : (index) -> ()
  return
}

// -----

// CHECK: llvm.func @log(i32, ...)
// CHECK: llvm.call @log(%arg0) vararg(!llvm.func<void (i32, ...)>)
func.func private @log(i32) attributes {func.varargs = true}
func.func @variadic(%x: i32) {
  call @log(%x) : (i32) -> ()
  return
}

// -----

// RUN: opt --convert-func-to-llvm="use-bare-ptr-memref-call-conv index-bitwidth=32"

// CHECK-LABEL: llvm.func @bare(%arg0: !llvm.ptr {llvm.noalias}, %arg1: i32)
// CHECK: llvm.call @bare({{.*}}) : (!llvm.ptr, i32) -> ()
func.func @bare(%m: memref<4xf32> {llvm.noalias}, %n: index) {
  call @bare(%m, %n) : (memref<4xf32>, index) -> ()
  return
}

// -----

// RUN: opt --lower-to="dialects=llvm settings=use-bare-ptr-memref-call-conv=true"

// expected-error@+1 {{a bare pointer needs a static shape}}
func.func private @dynamic(memref<?xf32>)
