// ROUNDTRIP

llvm.comdat @groups {
  llvm.comdat_selector @shared samesize
}
llvm.mlir.global linkonce_odr @shared(1 : i32) comdat(@groups::@shared) {addr_space = 0 : i32} : i32
llvm.mlir.alias weak hidden @other {dso_local} : i32 {
  %0 = llvm.mlir.addressof @shared : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @pick() -> !llvm.ptr comdat(@groups::@shared) {
  %0 = llvm.dso_local_equivalent @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc internal @picked : !llvm.func<void ()>, !llvm.ptr @pick
llvm.mlir.global_ctors ctors = [@pick], priorities = [7 : i32], data = [@shared]
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<min, "level", 2 : i32>]
llvm.func @types(!llvm.struct<"pair", packed (i8, struct<"inner", (f32)>)>, !llvm.struct<"hidden", opaque>, !llvm.target<"t", i8, 3>, !llvm.token, !llvm.x86_amx)
