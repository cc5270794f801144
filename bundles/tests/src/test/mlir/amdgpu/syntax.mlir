// ROUNDTRIP

func.func @buffers(%arg0: memref<?x8xf32, strided<[8, 1], offset: ?>>, %arg1: i32, %arg2: i64, %arg3: i14) {
  %0 = amdgpu.fat_raw_buffer_cast %arg0 validBytes(%arg2) cacheSwizzleStride(%arg3) boundsCheck(false) resetOffset : memref<?x8xf32, strided<[8, 1], offset: ?>> to memref<?x8xf32, strided<[8, 1]>, #amdgpu.address_space<fat_raw_buffer>>
  %1 = amdgpu.raw_buffer_load {indexOffset = 2 : i32} %arg0[%arg1, %arg1] sgprOffset %arg1 : memref<?x8xf32, strided<[8, 1], offset: ?>>, i32, i32 -> f32
  amdgpu.raw_buffer_atomic_fadd %1 -> %arg0[%arg1, %arg1] : f32 -> memref<?x8xf32, strided<[8, 1], offset: ?>>, i32, i32
  return
}

// -----

func.func @lanes_and_waits(%arg0: f32) {
  %0 = amdgpu.dpp %arg0 %arg0  row_ror(3 : i32) {bound_ctrl = true} : f32
  %1 = amdgpu.swizzle_bitmode %0 31 0 1 : f32
  %2 = amdgpu.permlane_swap %1 32 : f32
  amdgpu.sched_barrier allow = <valu|ds_read>
  amdgpu.memory_counter_wait load(1) ds(0)
  amdgpu.lds_barrier
  return
}

// -----

func.func @products(%arg0: f32, %arg1: vector<32xf32>, %arg2: vector<16xf16>, %arg3: vector<8xf32>) {
  %0 = amdgpu.mfma 32x32x1 %arg0 * %arg0 + %arg1 {blocks = 2 : i32} blgp =  bcast_first_32 : f32, f32, vector<32xf32>
  %1 = amdgpu.wmma 16x16x16 %arg2 * %arg2 + %arg3 : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}
