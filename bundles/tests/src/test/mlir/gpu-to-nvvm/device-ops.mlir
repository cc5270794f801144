// RUN: opt --convert-gpu-to-nvvm
// RUN: run nvvm --set emit=mlir | check STOCK

// CHECK: @assert_message_0("out of range\00")
// CHECK: llvm.alloca %{{.*}} x !llvm.struct<(i8, f64)>
// CHECK: llvm.call @vprintf
// CHECK: llvm.call @__assertfail
// STOCK: llvm.sext %arg0 : i8 to i32
// STOCK: llvm.alloca %{{.*}} x !llvm.struct<(i32, f64)>
// STOCK: llvm.call @vprintf
// STOCK: llvm.intr.trap
gpu.module @m {
  gpu.func @k(%byte: i8, %half: f16, %holds: i1) kernel {
    gpu.printf "%d %f\n", %byte, %half : i8, f16
    cf.assert %holds, "out of range"
    gpu.return
  }
}

// -----

// RUN: run nvvm --set chip=sm_70
// RUN: run nvvm-llvm --set chip=sm_70
// REQUIRES: llc

// CHECK: shfl.sync.idx
// CHECK: activemask.b32
// CHECK-COUNT-2: shfl.sync.idx
gpu.module @m {
  gpu.func @k(%x: f32, %from: i32, %out: memref<f32>) kernel {
    %next, %valid = gpu.rotate %x, 3, 8 : f32
    %first = gpu.subgroup_broadcast %next, first_active_lane : f32
    %sum = arith.addf %first, %x : f32
    %chosen = gpu.subgroup_broadcast %sum, specific_lane %from : f32
    memref.store %chosen, %out[] : memref<f32>
    gpu.return
  }
}

// -----

// RUN: run nvvm --set chip=sm_90

// CHECK: %clusterid.x
// CHECK: %cluster_ctaid.z
gpu.module @m {
  gpu.func @k(%out: memref<?xindex>) kernel {
    %cluster = gpu.cluster_id x
    %block = gpu.cluster_block_id z
    memref.store %cluster, %out[%block] : memref<?xindex>
    gpu.return
  }
}

// -----

// RUN: run nvvm --set chip=sm_80

gpu.module @m {
  gpu.func @k(%out: memref<?xindex>) kernel {
    // expected-error@+1 {{not available on sm_80}}
    %cluster = gpu.cluster_id x
    %block = gpu.block_id z
    memref.store %cluster, %out[%block] : memref<?xindex>
    gpu.return
  }
}

// -----

// RUN: run nvvm-llvm
// REQUIRES: llc

// CHECK: wmma.load.a.sync.aligned.row.m32n8k16{{.*}}s8
// CHECK: wmma.load.b.sync.aligned.col.m32n8k16{{.*}}s8
// CHECK: wmma.mma.sync.aligned.row.col.m32n8k16.s32.s8.s8.s32
// CHECK: wmma.store.d.sync.aligned.row.m32n8k16
!a = !gpu.mma_matrix<32x16xsi8, "AOp">
!b = !gpu.mma_matrix<16x8xsi8, "BOp">
!c = !gpu.mma_matrix<32x8xi32, "COp">
gpu.module @m {
  gpu.func @k(%in: memref<?x32xi8>, %out: memref<?x8xi32>, %i: index, %start: i32) kernel {
    %c = gpu.subgroup_mma_constant_matrix %start : !c
    %a = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 32 : index} : memref<?x32xi8> -> !a
    %b = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 32 : index, transpose} : memref<?x32xi8> -> !b
    %negated = gpu.subgroup_mma_elementwise negates %a : (!a) -> !a
    %d = gpu.subgroup_mma_compute %negated, %b, %c {b_transpose} : !a, !b -> !c
    %own = gpu.subgroup_mma_extract_thread_local %d[%i] : !c -> i32
    %e = gpu.subgroup_mma_insert_thread_local %own, %c[%i] : i32, !c -> !c
    gpu.subgroup_mma_store_matrix %e, %out[%i, %i] {leadDimension = 8 : index} : !c, memref<?x8xi32>
    gpu.return
  }
}

// -----

// RUN: opt --convert-gpu-to-nvvm

gpu.module @m {
  // expected-error@+1 {{wmma has no fragment of that shape}}
  gpu.func @k(%c: !gpu.mma_matrix<4x4xf16, "COp">) {
    gpu.return
  }
}

// -----

// RUN: opt --convert-gpu-to-nvvm

// CHECK: @__wg_k_0() {addr_space = 3 : i32} : !llvm.array<32 x f32>
// CHECK-COUNT-10: nvvm.shfl.sync
// CHECK: nvvm.barrier0
// CHECK-COUNT-10: nvvm.shfl.sync
// CHECK: nvvm.barrier0
// CHECK: %[[SUM:.*]] = llvm.load
// CHECK: llvm.return %[[SUM]]
gpu.module @m {
  gpu.func @k(%x: f32) -> f32 {
    %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
    gpu.return %sum : f32
  }
}
