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

// -----

#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "tiles">
#tbaa_root = #llvm.tbaa_root<id = "types">
#alias_scope = #llvm.alias_scope<id = distinct[1]<>, domain = #alias_scope_domain>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0, constant = true>
llvm.func @memory(%arg0: !llvm.ptr, %arg1: !llvm.ptr<3>, %arg2: i16, %arg3: i64, %arg4: i32) {
  %0 = rocdl.make.buffer.rsrc %arg0, %arg2, %arg3, %arg4 : !llvm.ptr to <7>
  rocdl.load.to.lds %0, %arg1, 4, 0, 0 {alias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : <7>
  %1 = rocdl.ds.read.tr16.b64 %arg1 : <3> -> vector<4xbf16>
  %2 = rocdl.ds.load.tr16.b128 %arg1 : !llvm.ptr<3> -> vector<8xf16>
  llvm.return
}
