// RUN: opt --pass-pipeline='builtin.module(gpu.module(lower-to{dialects=llvm,rocdl}))' | mlir-opt

// CHECK: @__wg_k_0() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<30000 x f32>
// CHECK: llvm.func @k()
// CHECK-SAME: rocdl.flat_work_group_size = "128,128", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 2, 1>
// CHECK: llvm.alloca %{{.*}} x f32 : (i64) -> !llvm.ptr<5>
// CHECK: rocdl.barrier
gpu.module @buffers [#rocdl.target<chip = "gfx950">] {
  gpu.func @k() workgroup(%tile: memref<30000xf32, #gpu.address_space<workgroup>>)
      private(%own: memref<2xf32, #gpu.address_space<private>>)
      kernel attributes {known_block_size = array<i32: 64, 2, 1>} {
    gpu.barrier
    gpu.return
  }
}

// -----

// CHECK: "llvm.amdgcn.implicitarg.ptr"
// CHECK-NEXT: llvm.getelementptr inbounds %{{.*}}[14]
// CHECK-NEXT: llvm.load %{{.*}} invariant : !llvm.ptr<4> -> i16
// CHECK: "llvm.amdgcn.implicitarg.ptr"
// CHECK-NEXT: llvm.getelementptr inbounds %{{.*}}[8]
// CHECK-NEXT: llvm.load %{{.*}} invariant : !llvm.ptr<4> -> i32
gpu.module @sizes [#rocdl.target<chip = "gfx942">] {
  gpu.func @f() -> (index, index) {
    %threads = gpu.block_dim y
    %blocks = gpu.grid_dim z
    gpu.return %threads, %blocks : index, index
  }
}

// -----

// CHECK: "llvm.amdgcn.dispatch.ptr"
// CHECK-NEXT: llvm.getelementptr inbounds %{{.*}}[16]
// CHECK: llvm.getelementptr inbounds %{{.*}}[6]
// CHECK: llvm.udiv
gpu.module @sizes_in_version_4 [#rocdl.target<chip = "gfx90a", abi = "400">] {
  gpu.func @f() -> index {
    %blocks = gpu.grid_dim y
    gpu.return %blocks : index
  }
}

// -----

// CHECK: llvm.mlir.constant(64 : i64)
gpu.module @wide_wavefronts [#rocdl.target<chip = "gfx1100", features = "+wavefrontsize64">] {
  gpu.func @f() -> index {
    %lanes = gpu.subgroup_size : index
    gpu.return %lanes : index
  }
}
