// ROUNDTRIP

llvm.func @integers(%arg0: i32, %arg1: vector<4xi7>) {
  %0 = llvm.add %arg0, %arg0 : i32
  %1 = llvm.sub %arg0, %arg0 overflow<nsw> : i32
  %2 = llvm.mul %arg1, %arg1 overflow<nsw, nuw> : vector<4xi7>
  %3 = llvm.shl %arg0, %arg0 overflow<nuw> : i32
  %4 = llvm.sdiv exact %arg0, %arg0 : i32
  %5 = llvm.lshr %arg0, %arg0 : i32
  %6 = llvm.urem %arg0, %arg0 : i32
  %7 = llvm.or disjoint %arg0, %arg0 : i32
  %8 = llvm.icmp "ule" %arg1, %arg1 : vector<4xi7>
  %9 = llvm.select %8, %arg1, %2 : vector<4xi1>, vector<4xi7>
  %10 = llvm.freeze %arg0 : i32
  %11 = llvm.trunc %arg0 overflow<nuw> : i32 to i1
  %12 = llvm.zext nneg %arg0 : i32 to i128
  %13 = llvm.uitofp %arg1 : vector<4xi7> to vector<4xbf16>
  %14 = llvm.inttoptr %arg0 : i32 to !llvm.ptr<3>
  %15 = llvm.addrspacecast %14 : !llvm.ptr<3> to !llvm.ptr
  %16 = llvm.bitcast %arg0 : i32 to vector<2xf16>
  llvm.return
}

// -----

llvm.func @floats(%arg0: f32) -> f64 {
  %0 = llvm.fadd %arg0, %arg0 {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  %1 = llvm.fneg %0 : f32
  %2 = llvm.fcmp "_true" %arg0, %1 {fastmathFlags = #llvm.fastmath<fast>} : f32
  %3 = llvm.fcmp "uno" %arg0, %1 : f32
  %4 = llvm.fpext %arg0 : f32 to f64
  llvm.return %4 : f64
}

// -----

llvm.func @values(%arg0: !llvm.struct<packed (i8, array<2 x ptr<1>>)>, %arg1: vector<2xf32>, %arg2: i64) {
  %0 = llvm.mlir.constant(3 : index) : i64
  %1 = llvm.mlir.constant(dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>) : vector<2xf32>
  %2 = llvm.mlir.constant("a\00") : !llvm.array<2 x i8>
  %3 = llvm.mlir.zero : !llvm.ptr<1>
  %4 = llvm.mlir.undef : !llvm.struct<()>
  %5 = llvm.mlir.poison : f32
  %6 = llvm.insertvalue %3, %arg0[1, 0] : !llvm.struct<packed (i8, array<2 x ptr<1>>)>
  %7 = llvm.extractvalue %6[1] : !llvm.struct<packed (i8, array<2 x ptr<1>>)>
  %8 = llvm.insertelement %5, %arg1[%arg2 : i64] : vector<2xf32>
  %9 = llvm.extractelement %8[%0 : i64] : vector<2xf32>
  %10 = llvm.shufflevector %arg1, %1 [3, -1, 0] : vector<2xf32>
  llvm.return
}

// -----

llvm.mlir.global private constant @text("hi\0A") {addr_space = 0 : i32, alignment = 4 : i64, dso_local}
llvm.mlir.global internal @tile() {addr_space = 3 : i32} : !llvm.array<64 x f32>
llvm.mlir.global weak hidden thread_local unnamed_addr @count(1 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external @first() {addr_space = 0 : i32} : !llvm.ptr {
  %0 = llvm.mlir.addressof @text : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @memory(%arg0: !llvm.ptr, %arg1: i32, %arg2: f32) {
  %0 = llvm.alloca %arg1 x !llvm.array<2 x i32> {alignment = 8 : i64} : (i32) -> !llvm.ptr<5>
  %1 = llvm.getelementptr inbounds|nuw %arg0[%arg1, 1, %arg1] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(i8, array<4 x f32>)>
  %2 = llvm.getelementptr nusw %arg0[-2] : (!llvm.ptr) -> !llvm.ptr, f32
  %3 = llvm.load volatile %arg0 invariant {nontemporal} : !llvm.ptr -> i32
  %4 = llvm.load %arg0 atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %arg2, %1 : f32, !llvm.ptr
  llvm.store %arg2, %1 atomic release {alignment = 4 : i64} : f32, !llvm.ptr
  %5 = llvm.atomicrmw _xor %arg0, %arg1 monotonic : !llvm.ptr, i32
  %6 = llvm.atomicrmw volatile fmaximum %arg0, %arg2 syncscope("workgroup") seq_cst : !llvm.ptr, f32
  %7 = llvm.cmpxchg weak %arg0, %3, %4 acq_rel monotonic : !llvm.ptr, i32
  llvm.fence syncscope("workgroup") release
  llvm.return
}

// -----

llvm.func @print(!llvm.ptr {llvm.noundef}, ...) -> (i32 {llvm.noundef})
llvm.func internal protected local_unnamed_addr fastcc @stop() attributes {no_inline, passthrough = ["cold"]} {
  llvm.unreachable
}
llvm.func @control(%arg0: !llvm.ptr, %arg1: i1, %arg2: i8) {
  %0 = llvm.call @print(%arg0, %arg2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.noundef}, i8) -> i32
  llvm.call fastcc tail @stop() {convergent} : () -> ()
  %1 = llvm.call %arg0(%arg1) ["tag"(%arg2 : i8), "none"()] : !llvm.ptr, (i1) -> f32
  %2 = llvm.call_intrinsic "llvm.sqrt"(%1) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
  %3 = llvm.inline_asm has_side_effects asm_dialect = att "mov.u32 $0, $1;", "=r,r" %0 : (i32) -> i32
  llvm.cond_br %arg1 weights([1, 9]), ^bb1(%arg2 : i8), ^bb2
^bb1(%4: i8):
  llvm.switch %4 : i8, ^bb2 [
    -1: ^bb1(%arg2 : i8),
    5: ^bb3
  ]
^bb2:
  llvm.switch %arg2 : i8, ^bb1(%arg2 : i8) [
  ]
^bb3:
  llvm.br ^bb2
}

// -----

llvm.func @intrinsics(%arg0: f32, %arg1: i32, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: !llvm.ptr, %arg5: vector<4x!llvm.ptr>, %arg6: i1) {
  %0 = llvm.intr.roundeven(%arg2) : (vector<4xf32>) -> vector<4xf32>
  %1 = llvm.intr.maximum(%arg0, %arg0) {fastmathFlags = #llvm.fastmath<nsz>} : (f32, f32) -> f32
  %2 = llvm.intr.fma(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
  %3 = llvm.intr.powi(%arg0, %arg1) : (f32, i32) -> f32
  %4 = llvm.intr.frexp(%arg0) : (f32) -> !llvm.struct<(f32, i32)>
  %5 = "llvm.intr.is.fpclass"(%arg2) <{bit = 3 : i32}> : (vector<4xf32>) -> vector<4xi1>
  %6 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}> : (i32) -> i32
  %7 = llvm.intr.umin(%arg1, %6) : (i32, i32) -> i32
  %8 = "llvm.intr.smul.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %9 = "llvm.intr.vector.reduce.fadd"(%arg0, %arg2) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
  %10 = llvm.intr.vector.reduce.fmin(%arg2) : (vector<4xf32>) -> f32
  %11 = llvm.intr.masked.load %arg4, %arg3, %arg2 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.store %arg2, %arg4, %arg3 {alignment = 16 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  %12 = llvm.intr.masked.gather %arg5, %arg3 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.scatter %arg2, %arg5, %arg3 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  "llvm.intr.memcpy"(%arg4, %arg4, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.intr.assume %arg6 ["align"(%arg4, %arg1 : !llvm.ptr, i32)] : i1
  llvm.intr.trap
  llvm.return
}

// -----

module attributes {a.effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = none, targetMem0 = none, targetMem1 = readwrite>, a.features = #llvm.target_features<["+a", "-b"]>, a.overflow = #llvm.overflow<nsw, nuw>, a.range = #llvm.constant_range<i32, 1, -1>, a.type = !llvm.func<void (...)>, a.zero = #llvm.zero} {
  llvm.func @attributes()
}
