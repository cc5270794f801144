// ROUNDTRIP

gpu.module @targets [#nvvm.target, #nvvm.target<O = 3, chip = "sm_90a", features = "+ptx80", flags = {fast}, link = ["a.bc"], verifyTarget = false>] {
}

// -----

llvm.func @registers() {
  %0 = nvvm.read.ptx.sreg.tid.x : i32
  %1 = nvvm.read.ptx.sreg.nctaid.z range <i32, 1, 9> : i32
  %2 = nvvm.read.ptx.sreg.lanemask.lt : i32
  %3 = nvvm.read.ptx.sreg.envreg7 : i32
  %4 = nvvm.read.ptx.sreg.clock64 : i64
  llvm.return
}
llvm.func @together(%arg0: i32, %arg1: f32, %arg2: i1) {
  nvvm.barrier0
  nvvm.barrier
  nvvm.barrier id = %arg0 number_of_threads = %arg0
  %0 = nvvm.barrier #nvvm.reduction<popc> %arg0 -> i32
  nvvm.bar.warp.sync %arg0 : i32
  %1 = nvvm.shfl.sync  down %arg0, %arg0, %arg0, %arg0 : i32 -> i32
  %2 = nvvm.shfl.sync  bfly %arg0, %arg1, %arg0, %arg0 {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  %3 = nvvm.vote.sync  ballot %arg0, %arg2 -> i32
  %4 = nvvm.vote.sync  uni %arg0, %arg2 -> i1
  %5 = nvvm.redux.sync  umax %arg0, %arg0 : i32 -> i32
  %6 = nvvm.redux.sync  fmin %arg1, %arg0 {abs = true} : f32 -> f32
  llvm.return
}
