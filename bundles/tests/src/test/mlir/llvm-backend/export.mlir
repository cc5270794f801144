// RUN: translate --mlir-to-llvmir
// RUN: translate --mlir-to-llvmir | opt-22 -S -passes=verify | check VALID

// Two edges to one block pass different values, which one phi cannot take from one block.
// CHECK: br i1 %v0, label %bb1, label %[[DETOUR:edge.*]]
// CHECK: phi i32 [ %v2, %[[DETOUR]] ], [ %v1, %bb0 ]
// CHECK: [[DETOUR]]:
// CHECK-NEXT: br label %bb1
// VALID: define i32 @two_edges
llvm.func @two_edges(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.cond_br %c, ^join(%a : i32), ^join(%b : i32)
^join(%x: i32):
  llvm.return %x : i32
}

// -----

// CHECK: phi i32
// VALID: ; No predecessors!
llvm.func @unreachable_block() -> i32 {
  llvm.unreachable
^orphan(%x: i32):
  llvm.return %x : i32
}

// -----

// CHECK: switch i8 %v0, label %bb1 [
// CHECK-NEXT: i8 -1, label %edge0
// CHECK-NEXT: i8 7, label %bb2
// CHECK-NEXT: ], !prof
// VALID: !{!"branch_weights", i32 1, i32 2, i32 3}
llvm.func @cases(%n: i8) -> i8 {
  %one = llvm.mlir.constant(1 : i8) : i8
  llvm.switch %n : i8, ^join(%n : i8) [255: ^join(%one : i8), 7: ^never] {branch_weights = array<i32: 1, 2, 3>}
^join(%x: i8):
  llvm.return %x : i8
^never:
  llvm.unreachable
}

// -----

// CHECK: @"0" = internal constant [3 x i8] c"\22\5C\0A"
// CHECK: define ptr @"a b\22() {\0A"() "x\22y"="z" {
// CHECK: ret ptr @"0"
// VALID: define ptr @"a b\22() {\0A"()
llvm.mlir.global internal constant @"0"("\"\\\n")
llvm.func @"a b\"() {\n"() -> !llvm.ptr attributes {passthrough = [["x\"y", "z"]]} {
  %0 = llvm.mlir.addressof @"0" : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// CHECK: @signalling = global float 0x7FF0000020000000
// CHECK: @negative_zero = global <2 x half> splat (half 0xH8000)
// CHECK: @brain = global bfloat 0xR3F80
// CHECK: @quad = global fp128 0xL00000000000000003FFF000000000000
// CHECK: @wide = global i128 -1
// CHECK: @table = addrspace(4) constant [2 x <2 x i8>] [<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 -4>], align 16
// CHECK: @tile = internal addrspace(3) global [4 x float] undef
// CHECK: @dynamic = external addrspace(3) global [0 x i8]
// CHECK: @pair = global { i32, ptr } { i32 zeroinitializer, ptr getelementptr inbounds (i8, ptr @wide, i32 4) }
// VALID: @signalling = global float 0x7FF0000020000000
llvm.mlir.global @signalling(0x7F800001 : f32) : f32
llvm.mlir.global @negative_zero(dense<-0.0> : vector<2xf16>) : vector<2xf16>
llvm.mlir.global @brain(1.0 : bf16) : bf16
llvm.mlir.global @quad(1.0 : f128) : f128
llvm.mlir.global @wide(-1 : index) : i128
llvm.mlir.global constant @table(dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>) {addr_space = 4 : i32, alignment = 16 : i64} : !llvm.array<2 x vector<2xi8>>
llvm.mlir.global internal @tile() {addr_space = 3 : i32} : !llvm.array<4 x f32>
llvm.mlir.global @dynamic() {addr_space = 3 : i32} : !llvm.array<0 x i8>
llvm.mlir.global @pair() : !llvm.struct<(i32, ptr)> {
  %zero = llvm.mlir.zero : !llvm.struct<(i32, ptr)>
  %base = llvm.mlir.addressof @wide : !llvm.ptr
  %inside = llvm.getelementptr inbounds %base[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %pair = llvm.insertvalue %inside, %zero[1] : !llvm.struct<(i32, ptr)>
  llvm.return %pair : !llvm.struct<(i32, ptr)>
}

// -----

// CHECK: define void @flags(ptr align(16) noalias %v0, i32 %v1, float %v2)
// CHECK: add nuw nsw i32
// CHECK: fmul nnan contract float
// CHECK: select i1 {{%v.}}, i32
// CHECK: load atomic volatile i32, ptr %v0 syncscope("agent") acquire, align 4, !nontemporal
// CHECK: atomicrmw and ptr %v0, i32 %v1 monotonic
// CHECK: cmpxchg weak ptr %v0, i32 %v1, i32 %v1 seq_cst acquire
// VALID: define void @flags
llvm.func @flags(%p: !llvm.ptr {llvm.align = 16, llvm.noalias}, %i: i32, %x: f32) {
  %0 = llvm.add %i, %i overflow<nsw, nuw> : i32
  %1 = llvm.fmul %x, %x {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  %2 = llvm.fcmp "_false" %x, %1 : f32
  %3 = llvm.select %2, %i, %0 {fastmathFlags = #llvm.fastmath<fast>} : i1, i32
  %4 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4 : i64, nontemporal} : !llvm.ptr -> i32
  %5 = llvm.atomicrmw _and %p, %i monotonic : !llvm.ptr, i32
  %6 = llvm.cmpxchg weak %p, %i, %i seq_cst acquire : !llvm.ptr, i32
  llvm.return
}

// -----

// CHECK: call i32 @llvm.ctlz.i32(i32 %v0, i1 true)
// CHECK: call <2 x double> @llvm.masked.load.v2f64.p1(ptr addrspace(1) align 8 %v1, <2 x i1> %v2, <2 x double> poison)
// CHECK: declare i32 @llvm.ctlz.i32(i32, i1)
// VALID: call i32 @llvm.bitreverse.i32(
// VALID: call <2 x i1> @llvm.bitreverse.v2i1(
llvm.func @intrinsics(%i: i32, %p: !llvm.ptr<1>, %m: vector<2xi1>) {
  %0 = "llvm.intr.ctlz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  %1 = llvm.intr.masked.load %p, %m {alignment = 8 : i32} : (!llvm.ptr<1>, vector<2xi1>) -> vector<2xf64>
  %2 = llvm.call_intrinsic "llvm.bitreverse"(%i) : (i32) -> i32
  %3 = llvm.call_intrinsic "llvm.bitreverse"(%m) : (vector<2xi1>) -> vector<2xi1>
  llvm.return
}

// -----

// CHECK: define ptx_kernel void @nvidia(i32 %v0, float %v1, i1 %v2) "nvvm.maxntid"="32,4,1"
// CHECK: call range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
// CHECK: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
// CHECK: call { float, i1 } @llvm.nvvm.shfl.sync.down.f32p(
// CHECK: call i32 @llvm.nvvm.vote.ballot.sync(
// CHECK: call i32 @llvm.nvvm.redux.sync.umax(
// CHECK: call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1
// VALID: define ptx_kernel void @nvidia
llvm.func @nvidia(%i: i32, %x: f32, %c: i1) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 32, 4, 1>} {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
  nvvm.barrier0
  %1 = nvvm.shfl.sync down %i, %x, %i, %i {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  %2 = nvvm.vote.sync ballot %i, %c -> i32
  %3 = nvvm.redux.sync umax %i, %i : i32 -> i32
  %4 = nvvm.barrier #nvvm.reduction<or> %i -> i32
  llvm.return
}

// -----

// CHECK: define amdgpu_kernel void @amd(ptr %v0, float %v1)
// CHECK-SAME: "amdgpu-flat-work-group-size"="1,256" "uniform-work-group-size"="true" !reqd_work_group_size
// CHECK: call i64 @__ockl_get_local_size(i32 1)
// CHECK-NEXT: trunc
// CHECK: fence syncscope("workgroup") release
// CHECK-NEXT: call void @llvm.amdgcn.s.barrier()
// CHECK-NEXT: fence syncscope("workgroup") acquire
// CHECK: @llvm.amdgcn.readfirstlane.f32(
// CHECK: monotonic, !amdgpu.no.remote.memory
// VALID: !{i32 64, i32 2, i32 1}
llvm.func @amd(%p: !llvm.ptr, %x: f32) attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 2, 1>} {
  %0 = rocdl.workgroup.dim.y : i32
  rocdl.barrier
  %1 = rocdl.readfirstlane %x : f32
  %2 = llvm.atomicrmw fadd %p, %1 monotonic {rocdl.no_remote_memory} : !llvm.ptr, f32
  llvm.return
}

// -----

// RUN: translate --mlir-to-llvmir

llvm.func @not_lowered(%a: i32) -> i32 {
  // expected-error@+1 {{lower it to the llvm dialect first}}
  %0 = arith.addi %a, %a : i32
  llvm.return %0 : i32
}

// -----

// RUN: translate --mlir-to-llvmir

// expected-error@+1 {{a module can hold only}}
func.func private @not_lowered()
