// RUN: run nvvm | check NVIDIA
// RUN: run rocdl --set emit=mlir | check AMD

// Five or six steps sum a subgroup, and one more hands the sum to the lanes of a partial one.
// NVIDIA-COUNT-5: shfl.sync.bfly
// NVIDIA: shfl.sync.idx
// AMD-COUNT-7: rocdl.ds_bpermute
module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @k(%arg0: memref<64xf32>) kernel {
      %thread_id_x = gpu.thread_id  x
      %0 = memref.load %arg0[%thread_id_x] : memref<64xf32>
      %1 = gpu.subgroup_reduce  add %0 uniform : (f32) -> f32
      memref.store %1, %arg0[%thread_id_x] : memref<64xf32>
      gpu.return
    }
  }
}
