// ROUNDTRIP

func.func @bases(%arg0: memref<4x?xbf16, 1>, %arg1: memref<16xbf16, 3>, %arg2: index) -> (!amdgpu.tdm_base<bf16>, !amdgpu.tdm_gather_base<bf16, i16>) {
  %0 = amdgpu.make_dma_base %arg0[%arg2, %arg2], %arg1[%arg2] : memref<4x?xbf16, 1>, memref<16xbf16, 3> -> !amdgpu.tdm_base<bf16>
  %1 = amdgpu.make_gather_dma_base %arg0[%arg2, %arg2], %arg1[%arg2] : memref<4x?xbf16, 1>, memref<16xbf16, 3> -> !amdgpu.tdm_gather_base<bf16, i16>
  return %0, %1 : !amdgpu.tdm_base<bf16>, !amdgpu.tdm_gather_base<bf16, i16>
}

// -----

func.func @every_clause(%arg0: !amdgpu.tdm_base<f32>, %arg1: index, %arg2: i32, %arg3: vector<16xi1>, %arg4: i1, %arg5: memref<2xi64, 3>) {
  %0 = amdgpu.make_dma_descriptor %arg0 globalSize [%arg1, 48] globalStride [%arg1, 1] sharedSize [4, %arg1] padShared(%arg2 every %arg2) workgroupMask %arg3 earlyTimeout %arg4 atomicBarrier(%arg5[%arg1] : memref<2xi64, 3>) iterate %arg1, %arg2, %arg1 {note} : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  amdgpu.tensor_load_to_lds %0 : !amdgpu.tdm_descriptor
  return
}

// -----

func.func @scatter(%arg0: !amdgpu.tdm_gather_base<i8, i16>, %arg1: vector<11xi16>, %arg2: vector<16xi1>) {
  %0 = amdgpu.make_gather_dma_descriptor %arg0[%arg1] globalSize [96, 48] globalStride [48, 1] sharedSize [11, 16] workgroupMask %arg2 : !amdgpu.tdm_gather_base<i8, i16>, vector<11xi16> -> !amdgpu.tdm_descriptor
  amdgpu.tensor_store_from_lds %0 : !amdgpu.tdm_descriptor
  return
}
