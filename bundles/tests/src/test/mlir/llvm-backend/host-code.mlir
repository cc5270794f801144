// RUN: translate --mlir-to-llvmir | opt-22 -S -passes=verify | check CHECK

// CHECK: %"a pair" = type <{ i8, %inner }>
// CHECK: $shared = comdat any
// CHECK: @shared = linkonce_odr global %"a pair" zeroinitializer, comdat
// CHECK: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @pick, ptr null }]
// CHECK: @other = weak alias i8, ptr @shared
// CHECK: @picked = ifunc void (), ptr @pick
// CHECK: ret ptr dso_local_equivalent @pick
// CHECK: !{!"-lm"}
// CHECK: !{i32 8, !"level", i32 2}
!pair = !llvm.struct<"a pair", packed (i8, struct<"inner", (f32)>)>
llvm.comdat @groups {
  llvm.comdat_selector @shared any
}
llvm.mlir.global linkonce_odr @shared(#llvm.zero) comdat(@groups::@shared) : !pair
llvm.mlir.alias weak @other : i8 {
  %0 = llvm.mlir.addressof @shared : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc external @picked : !llvm.func<void ()>, !llvm.ptr @pick
llvm.mlir.global_ctors ctors = [@pick], priorities = [7 : i32], data = [#llvm.zero]
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<min, "level", 2 : i32>]

// -----

// CHECK: personality ptr @personality
// CHECK: invoke i32 @guarded(i32 %v0) [ "deopt"(i32 %v0) ]
// CHECK-NEXT: to label %bb1 unwind label %bb2
// CHECK: phi i32 [ %v0, %bb0 ]
// CHECK: landingpad { ptr, i32 }
// CHECK-NEXT: catch ptr null
// CHECK-NEXT: resume { ptr, i32 }
llvm.func @personality(...) -> i32
llvm.func @guarded(%x: i32) -> i32 attributes {personality = @personality} {
  %any = llvm.mlir.zero : !llvm.ptr
  %y = llvm.invoke @guarded(%x) to ^done(%x : i32) unwind ^thrown ["deopt"(%x : i32)] : (i32) -> i32
^done(%z: i32):
  %sum = llvm.add %y, %z : i32
  llvm.return %sum : i32
^thrown:
  %exception = llvm.landingpad (catch %any : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.resume %exception : !llvm.struct<(ptr, i32)>
}

// -----

// CHECK: indirectbr ptr blockaddress(@jump, %bb2), [label %bb1, label %bb2]
// CHECK: phi i32 [ %v0, %bb0 ]
// CHECK: phi i32 [ %v1, %bb0 ]
llvm.func @jump(%a: i32, %b: i32) -> i32 {
  %target = llvm.blockaddress <function = @jump, tag = <id = 5>> : !llvm.ptr
  llvm.indirectbr %target : !llvm.ptr, [^first(%a : i32), ^second(%b : i32)]
^first(%x: i32):
  llvm.return %x : i32
^second(%y: i32):
  llvm.blocktag <id = 5>
  llvm.return %y : i32
}

// -----

// CHECK: @llvm.vp.reduce.smax.v4i32(i32 %
// CHECK: @llvm.vp.sitofp.v4f32.v4i32(
// CHECK: @llvm.matrix.transpose.v4i32(<4 x i32> %v0, i32 1, i32 4)
// CHECK: constrained.sitofp.f32.i32(i32 %v2, metadata !"round.upward", metadata !"fpexcept.strict")
// CHECK: @llvm.va_start.p0(ptr %v3)
// CHECK: va_arg ptr %v3, double
llvm.func @intrinsics(%v: vector<4xi32>, %m: vector<4xi1>, %n: i32, %list: !llvm.ptr, ...) {
  %0 = "llvm.intr.vp.reduce.smax"(%n, %v, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %1 = "llvm.intr.vp.sitofp"(%v, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %2 = llvm.intr.matrix.transpose %v {rows = 1 : i32, columns = 4 : i32} : vector<4xi32> into vector<4xi32>
  %3 = llvm.intr.experimental.constrained.sitofp %n upward strict : i32 to f32
  llvm.intr.vastart %list : !llvm.ptr
  %4 = llvm.va_arg %list : (!llvm.ptr) -> f64
  llvm.return
}

// -----

// CHECK: call void @llvm.coro.end(ptr %v0, i1 %v1, token none)
// CHECK: "aarch64_pstate_sm_body" "instrument-function-exit"="leave"
// CHECK: !{!"function_entry_count", i64 9}
llvm.func @ending(%handle: !llvm.ptr, %unwinding: i1)
    attributes {arm_locally_streaming, function_entry_count = 9 : i64, instrument_function_exit = "leave"} {
  %none = llvm.mlir.none : !llvm.token
  %0 = llvm.intr.coro.end %handle, %unwinding, %none : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}

// -----

// CHECK: call void @scoped(), !noalias
llvm.func @scoped() {
  llvm.call @scoped() {noalias_scopes = [#llvm.alias_scope<id = "rows", domain = <id = "copy">>]} : () -> ()
  llvm.return
}
