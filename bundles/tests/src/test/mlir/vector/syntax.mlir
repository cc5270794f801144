// ROUNDTRIP

func.func @elements(%arg0: f32, %arg1: vector<f32>, %arg2: vector<4xf32>, %arg3: vector<2x4xf32>, %arg4: index) {
  %0 = vector.broadcast %arg0 : f32 to vector<f32>
  %1 = vector.broadcast %arg2 : vector<4xf32> to vector<3x4xf32>
  %2 = vector.extract %arg1[] : f32 from vector<f32>
  %3 = vector.extract %arg3[%arg4, -1] : f32 from vector<2x4xf32>
  %4 = vector.insert %arg2, %arg3 [%arg4] : vector<4xf32> into vector<2x4xf32>
  %5 = vector.extract_strided_slice %arg3 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
  %6 = vector.insert_strided_slice %arg2, %arg3 {offsets = [1, 0], strides = [1]} : vector<4xf32> into vector<2x4xf32>
  %7:4 = vector.to_elements %arg2 : vector<4xf32>
  %8 = vector.from_elements %7#3, %arg0 : vector<2x1xf32>
  %9 = vector.shuffle %arg2, %arg2 [7, -1, 0] : vector<4xf32>, vector<4xf32>
  %10 = vector.interleave %arg1, %arg1 : vector<f32> -> vector<2xf32>
  %res1, %res2 = vector.deinterleave %arg3 : vector<2x4xf32> -> vector<2x2xf32>
  %11 = vector.shape_cast %arg3 : vector<2x4xf32> to vector<8xf32>
  %12 = vector.bitcast %arg3 : vector<2x4xf32> to vector<2x32xi4>
  %13 = vector.transpose %arg3, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %14 = vector.step : vector<[4]xindex>
  %15 = vector.create_mask %arg4, %arg4 : vector<2x[4]xi1>
  %16 = vector.constant_mask [1, 3] : vector<2x4xi1>
  return
}

// -----

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @arithmetic(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4x4xf32>) {
  %0 = vector.fma %arg2, %arg2, %arg2 : vector<4x4xf32>
  %1 = vector.outerproduct %arg1, %arg1 : vector<4xf32>, vector<4xf32>
  %2 = vector.outerproduct %arg1, %arg0, %arg1 {kind = #vector.kind<maxnumf>} : vector<4xf32>, f32
  %3 = vector.reduction <add>, %arg1, %arg0 fastmath<reassoc> : vector<4xf32> into f32
  %4 = vector.reduction <minimumf>, %arg1 : vector<4xf32> into f32
  %5 = vector.multi_reduction <mul>, %arg2, %arg1 [1] : vector<4x4xf32> to vector<4xf32>
  %6 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg1, %arg1 {note} : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @accesses(%arg0: memref<8x8xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: vector<4xi32>) {
  %0 = vector.load %arg0[%arg1, %arg1] {alignment = 16 : i64, nontemporal = true} : memref<8x8xf32>, vector<2x4xf32>
  vector.store %arg3, %arg0[%arg1, %arg1] : memref<8x8xf32>, vector<4xf32>
  %1 = vector.maskedload %arg0[%arg1, %arg1], %arg2, %arg3 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %arg0[%arg1, %arg1], %arg2, %arg3 {alignment = 8 : i64} : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.expandload %arg0[%arg1, %arg1], %arg2, %arg3 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %arg0[%arg1, %arg1], %arg2, %arg3 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %arg0[%arg1, %arg1] [%arg4], %arg2, %arg3 : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %arg0[%arg1, %arg1] [%arg4], %arg2, %arg3 : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

#map = affine_map<(d0, d1) -> (0, d0)>
func.func @transfers(%arg0: memref<?x?xf32>, %arg1: tensor<8xf32>, %arg2: index, %arg3: f32, %arg4: vector<4xi1>, %arg5: memref<f32>) {
  %0 = vector.transfer_read %arg0[%arg2, %arg2], %arg3, %arg4 : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %arg0[%arg2, %arg2], %arg3, %arg4 {in_bounds = [true, false], permutation_map = #map} : memref<?x?xf32>, vector<2x4xf32>
  %2 = vector.transfer_read %arg5[], %arg3 : memref<f32>, vector<f32>
  vector.transfer_write %1, %arg0[%arg2, %arg2] {in_bounds = [false, true]} : vector<2x4xf32>, memref<?x?xf32>
  %3 = vector.transfer_write %0, %arg1[%arg2], %arg4 : vector<4xf32>, tensor<8xf32>
  return
}


// -----

func.func @masks_and_scans(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<f32>) {
  %0 = vector.mask %arg0, %arg1 { vector.yield %arg1 : vector<4xf32> } {note} : vector<4xi1> -> vector<4xf32>
  %1 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %dest, %accumulated_value = vector.scan <mul>, %arg1, %arg2 {inclusive = false, reduction_dim = 0 : i64} : vector<4xf32>, vector<f32>
  %2 = vector.extract %arg1[3] : vector<1xf32> from vector<4xf32>
  return
}
