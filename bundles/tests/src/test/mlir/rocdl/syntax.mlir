// ROUNDTRIP

gpu.module @targets [#rocdl.target, #rocdl.target<O = 1, chip = "gfx1100", features = "+wavefrontsize64", abi = "500", flags = {daz}, link = ["a.bc"]>] {
}

// -----

llvm.func @registers() {
  %0 = rocdl.workitem.id.y range <i32, 0, 64> : i32
  %1 = rocdl.workgroup.id.z : i32
  %2 = rocdl.workgroup.dim.x : i64
  %3 = rocdl.grid.dim.y : i32
  %4 = rocdl.wavefrontsize : i32
  llvm.return
}
llvm.func @together(%arg0: i32, %arg1: f64, %arg2: i1) {
  rocdl.barrier
  rocdl.s.barrier
  rocdl.s.barrier.signal id = -1
  rocdl.s.barrier.wait id = -1
  %0 = rocdl.mbcnt.lo %arg0, %arg0 : (i32, i32) -> i32
  %1 = rocdl.mbcnt.hi %arg0, %0 : (i32, i32) -> i32
  %2 = rocdl.ds_bpermute %arg0, %1 : (i32, i32) -> i32
  %3 = rocdl.ds_swizzle %arg0, %2 : (i32, i32) -> i32
  %4 = rocdl.readlane %arg1, %arg0 : (f64, i32) -> f64
  %5 = rocdl.readfirstlane %arg1 : f64
  %6 = rocdl.ballot %arg2 : i64
  llvm.return
}
