// RUN: opt --pass-pipeline='builtin.module(gpu.module(lower-to{dialects=llvm,nvvm}))' | mlir-opt

// Two reductions of one type share a buffer: a slot for each of four warps, and one for the result.
// CHECK: @__all_reduce_f32() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<5 x f32>
// CHECK-NOT: llvm.mlir.global
// CHECK-COUNT-4: nvvm.barrier0
// CHECK-NOT: nvvm.barrier0
gpu.module @shared {
  gpu.func @f(%x: f32) -> f32 attributes {known_block_size = array<i32: 128, 1, 1>} {
    %most = gpu.all_reduce maximumf %x uniform {} : (f32) -> f32
    %sum = gpu.all_reduce add %most uniform {} : (f32) -> f32
    gpu.return %sum : f32
  }
}

// -----

// One warp needs no memory.
// CHECK-NOT: llvm.mlir.global
// CHECK-COUNT-5: llvm.intr.smin
// CHECK-NOT: nvvm.barrier0
gpu.module @one_warp {
  gpu.func @f(%x: i8) -> i8 attributes {known_block_size = array<i32: 8, 4, 1>} {
    %least = gpu.all_reduce minsi %x uniform {} : (i8) -> i8
    gpu.return %least : i8
  }
}

// -----

// RUN: opt --convert-gpu-to-nvvm | mlir-opt

// Where the region cannot hold branches, the reduction stays structured too.
// CHECK: scf.if %arg1
// CHECK: nvvm.shfl.sync
// CHECK: scf.if
// CHECK: llvm.store
// CHECK: nvvm.barrier0
gpu.module @structured {
  gpu.func @f(%x: f32, %c: i1) {
    scf.if %c {
      %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
    }
    gpu.return
  }
}
