// RUN: run nvvm
// RUN: run nvvm-llvm
// REQUIRES: llc

// LLVM makes accesses of 16 bytes here, whatever the buffers declare.
// CHECK-COUNT-2: .shared .align 16
#map = affine_map<(d0) -> (d0 * 4)>
#map1 = affine_map<(d0) -> (d0 * -4 + 252)>
module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @k(%arg0: memref<256xf32>) workgroup(%arg1 : memref<257xf32, #gpu.address_space<workgroup>>, %arg2 : memref<257xf32, #gpu.address_space<workgroup>>) kernel {
      %thread_id_x = gpu.thread_id  x
      %0 = affine.apply #map(%thread_id_x)
      %1 = affine.apply #map1(%thread_id_x)
      %2 = vector.load %arg0[%0] : memref<256xf32>, vector<4xf32>
      %3 = arith.mulf %2, %2 : vector<4xf32>
      vector.store %2, %arg1[%0] : memref<257xf32, #gpu.address_space<workgroup>>, vector<4xf32>
      vector.store %3, %arg2[%0] : memref<257xf32, #gpu.address_space<workgroup>>, vector<4xf32>
      gpu.barrier
      %4 = vector.load %arg1[%1] : memref<257xf32, #gpu.address_space<workgroup>>, vector<4xf32>
      %5 = vector.load %arg2[%1] : memref<257xf32, #gpu.address_space<workgroup>>, vector<4xf32>
      %6 = arith.addf %4, %5 : vector<4xf32>
      vector.store %6, %arg0[%0] : memref<256xf32>, vector<4xf32>
      gpu.return
    }
  }
}
