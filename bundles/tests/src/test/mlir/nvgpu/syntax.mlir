// ROUNDTRIP

func.func @fragments(%arg0: memref<16x16xf16, 3>, %arg1: memref<?xi8, #gpu.address_space<workgroup>>, %arg2: index, %arg3: vector<2x2xf32>, %arg4: vector<2xi16>, %arg5: vector<2x1xf32>) {
  %0 = nvgpu.ldmatrix %arg0[%arg2, %arg2] {numTiles = 4 : i32, transpose = false} : memref<16x16xf16, 3> -> vector<4x2xf16>
  %1 = nvgpu.ldmatrix %arg0[%arg2, %arg2] {numTiles = 2 : i32, transpose = true} : memref<16x16xf16, 3> -> vector<2x2xf16>
  %2 = nvgpu.ldmatrix %arg1[%arg2] {numTiles = 1 : i32, transpose = false} : memref<?xi8, #gpu.address_space<workgroup>> -> vector<1x4xi8>
  %3 = nvgpu.mma.sync(%0, %1, %arg3) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %4 = nvgpu.mma.sp.sync(%0, %0, %3) metadata(%arg4) {mmaShape = [16, 8, 32], sparsitySelector = 1 : i32} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %5 = nvgpu.mma.sp.sync(%arg5, %arg5, %3) metadata(%arg4) {mmaShape = [16, 8, 8], tf32Enabled} : (vector<2x1xf32>, vector<2x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
  %6 = nvgpu.rcp %5{rounding =  approx, ftz} : vector<2x2xf32>
  return
}

// -----

func.func @copies(%arg0: memref<?x64xf16>, %arg1: memref<512xf16, 3>, %arg2: index, %arg3: index) {
  %0 = nvgpu.device_async_copy %arg0[%arg2, %arg3], %arg1[%arg2], 2 : memref<?x64xf16> to memref<512xf16, 3>
  %1 = nvgpu.device_async_copy %arg0[%arg2, %arg3], %arg1[%arg2], 8, %arg3 {bypassL1} : memref<?x64xf16> to memref<512xf16, 3>
  %2 = nvgpu.device_async_create_group %0, %1
  %3 = nvgpu.device_async_create_group
  nvgpu.device_async_wait %2 {numGroups = 1 : i32}
  nvgpu.device_async_wait %3
  return
}

// -----

func.func @barriers(%arg0: index, %arg1: index, %arg2: i1) {
  %0 = nvgpu.mbarrier.create -> <memorySpace = 3 : i64>
  %1 = nvgpu.mbarrier.create -> <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>
  nvgpu.mbarrier.init %1[%arg0], %arg1, predicate = %arg2 : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>
  nvgpu.mbarrier.init %0[%arg0], %arg1 : <memorySpace = 3 : i64>
  %2 = nvgpu.mbarrier.get %1[%arg0] : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4> -> i32
  %3 = nvgpu.mbarrier.arrive %1[%arg0] : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4> -> !nvgpu.mbarrier.token
  %4 = nvgpu.mbarrier.arrive.nocomplete %1[%arg0], %arg1 : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4> -> !nvgpu.mbarrier.token
  %5 = nvgpu.mbarrier.test.wait %1[%arg0], %3 : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>, !nvgpu.mbarrier.token
  nvgpu.mbarrier.arrive.expect_tx %1[%arg0], %arg1, predicate = %arg2 : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>
  nvgpu.mbarrier.try_wait.parity %1[%arg0], %arg2, %arg1 : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>
  return
}

// -----

func.func @tensor_maps(%arg0: !nvgpu.mbarrier.group<memorySpace = 3 : i64>, %arg1: memref<8x8xf32, 3>, %arg2: index, %arg3: i1, %arg4: i16, %arg5: memref<*xf32>) {
  %0 = nvgpu.tma.create.descriptor %arg5 box[%arg2, %arg2] : memref<*xf32> -> <tensor = memref<8x8xf32, 3>, swizzle = swizzle_32b, l2promo = l2promo_64b, oob = nan, interleave = none>
  nvgpu.tma.fence.descriptor %0 : <tensor = memref<8x8xf32, 3>, swizzle = swizzle_32b, l2promo = l2promo_64b, oob = nan, interleave = none>
  nvgpu.tma.prefetch.descriptor %0, predicate = %arg3 : <tensor = memref<8x8xf32, 3>, swizzle = swizzle_32b, l2promo = l2promo_64b, oob = nan, interleave = none>
  nvgpu.tma.async.load %0[%arg2, %arg2], %arg0[%arg2] to %arg1 : <tensor = memref<8x8xf32, 3>, swizzle = swizzle_32b, l2promo = l2promo_64b, oob = nan, interleave = none>, <memorySpace = 3 : i64> -> memref<8x8xf32, 3>
  nvgpu.tma.async.load %0[%arg2, %arg2], %arg0[%arg2] to %arg1 multicast_mask = %arg4, predicate = %arg3 : <tensor = memref<8x8xf32, 3>, swizzle = swizzle_32b, l2promo = l2promo_64b, oob = nan, interleave = none>, <memorySpace = 3 : i64> -> memref<8x8xf32, 3>
  nvgpu.tma.async.store %arg1 to %0[%arg2, %arg2], predicate = %arg3 : memref<8x8xf32, 3> -> <tensor = memref<8x8xf32, 3>, swizzle = swizzle_32b, l2promo = l2promo_64b, oob = nan, interleave = none>
  return
}

// -----

func.func @warpgroups(%arg0: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %arg1: memref<64x64xf16, 3>, %arg2: memref<64x64xf32>) {
  %0 = nvgpu.warpgroup.generate.descriptor %arg1, %arg0 : memref<64x64xf16, 3>, <tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> <tensor = memref<64x64xf16, 3>>
  %1 = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x64xf32>>
  %2 = nvgpu.warpgroup.mma %0, %0, %1 : <tensor = memref<64x64xf16, 3>>, <tensor = memref<64x64xf16, 3>>, <fragmented = vector<64x64xf32>> -> <fragmented = vector<64x64xf32>>
  %3 = nvgpu.warpgroup.mma %0, %0, %2 {transposeA, transposeB, waitGroup = 0 : i64} : <tensor = memref<64x64xf16, 3>>, <tensor = memref<64x64xf16, 3>>, <fragmented = vector<64x64xf32>> -> <fragmented = vector<64x64xf32>>
  nvgpu.warpgroup.mma.store %3, %arg2 : <fragmented = vector<64x64xf32>> to memref<64x64xf32>
  return
}

// -----

func.func private @attributes() attributes {a = #nvgpu<swizzle swizzle_64b>, b = #nvgpu<l2promo l2promo_256b>, c = #nvgpu<oob nan>, d = #nvgpu<interleave interleave_16b>, e = #nvgpu<rcp_rounding_mode rz>}

