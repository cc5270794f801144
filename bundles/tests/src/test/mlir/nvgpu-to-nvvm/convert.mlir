// RUN: opt --convert-nvgpu-to-nvvm

// CHECK-LABEL: @load_and_multiply
// CHECK: nvvm.ldmatrix {{.*}}mma_layout<row>, num = 2
// CHECK: nvvm.ldmatrix {{.*}}mma_layout<col>, num = 1{{.*}} -> i32
// CHECK: nvvm.mma.sync {{.*}}mma_type<bf16>{{.*}}<m = 16, n = 8, k = 8>} : (i32, i32, f32)
func.func @load_and_multiply(%tile: memref<128xbf16, #gpu.address_space<workgroup>>, %i: index, %c: vector<2x2xf32>) -> vector<2x2xf32> {
  %a = nvgpu.ldmatrix %tile[%i] {numTiles = 2 : i32, transpose = false} : memref<128xbf16, #gpu.address_space<workgroup>> -> vector<2x2xbf16>
  %b = nvgpu.ldmatrix %tile[%i] {numTiles = 1 : i32, transpose = true} : memref<128xbf16, #gpu.address_space<workgroup>> -> vector<1x2xbf16>
  %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xbf16>, vector<1x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return %d : vector<2x2xf32>
}

// CHECK-LABEL: @unsigned_factors
// CHECK: nvvm.mma.sync {{.*}}<satfinite>{{.*}}multiplicandAPtxType = #nvvm.mma_type<u8>
func.func @unsigned_factors(%a: vector<1x4xui8>, %c: vector<1x2xi32>) {
  %d = nvgpu.mma.sync(%a, %a, %c) {mmaShape = [8, 8, 16]} : (vector<1x4xui8>, vector<1x4xui8>, vector<1x2xi32>) -> vector<1x2xi32>
  return
}

// CHECK-LABEL: @sparse
// CHECK: "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 {$0,$1,$2,$3},{$4,$5},{$6,$7},{$8,$9,$10,$11},$12,0x1;"
func.func @sparse(%a: vector<2x8xi4>, %c: vector<2x2xi32>, %places: vector<2xi16>) {
  %d = nvgpu.mma.sp.sync(%a, %a, %c) metadata(%places) {mmaShape = [16, 8, 64], sparsitySelector = 1 : i32} : (vector<2x8xi4>, vector<2x8xi4>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// CHECK-LABEL: @tokens_in_loops
// CHECK: scf.for {{.*}} -> (i32)
// CHECK: nvvm.cp.async.shared.global {{.*}}, 16, cache = cg, %{{.*}} : !llvm.ptr<3>, !llvm.ptr<1>, i32
// CHECK: nvvm.cp.async.commit.group
// CHECK: scf.yield %{{.*}} : i32
// CHECK: nvvm.cp.async.wait.group 2
func.func @tokens_in_loops(%global: memref<?xf16>, %shared: memref<64xf16, 3>, %n: index, %none: !nvgpu.device.async.token) {
  %last = scf.for %i = %n to %n step %n iter_args(%earlier = %none) -> !nvgpu.device.async.token {
    %copy = nvgpu.device_async_copy %global[%i], %shared[%i], 8, %n {bypassL1} : memref<?xf16> to memref<64xf16, 3>
    %group = nvgpu.device_async_create_group %copy
    scf.yield %group : !nvgpu.device.async.token
  }
  nvgpu.device_async_wait %last {numGroups = 2 : i32}
  return
}

// -----

// Each group has memory of its own.
// CHECK: memref.global "private" @__mbarrier_0 : memref<1xi64, 3> {alignment = 8 : i64}
// CHECK: memref.global "private" @__mbarrier : memref<3xi64, 3>
// CHECK: memref.get_global @__mbarrier :
// CHECK: memref.get_global @__mbarrier_0 :
func.func @two_groups() {
  %a = nvgpu.mbarrier.create -> <memorySpace = #gpu.address_space<workgroup>, num_barriers = 3>
  %b = nvgpu.mbarrier.create -> <memorySpace = 3>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8x32xbf16, 3>, swizzle = swizzle_64b, l2promo = l2promo_256b, oob = nan, interleave = none>

// CHECK-LABEL: @tensor_map
// CHECK: %[[TYPE:.*]] = llvm.mlir.constant(9 : i32)
// CHECK-NEXT: %[[INTERLEAVE:.*]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT: %[[SWIZZLE:.*]] = llvm.mlir.constant(2 : i32)
// CHECK-NEXT: %[[L2:.*]] = llvm.mlir.constant(3 : i32)
// CHECK-NEXT: %[[OOB:.*]] = llvm.mlir.constant(1 : i32)
// CHECK-COUNT-2: llvm.store
// CHECK: llvm.call @mgpuTensorMapEncodeTiledMemref({{.*}}, %[[TYPE]], %[[INTERLEAVE]], %[[SWIZZLE]], %[[L2]], %[[OOB]], %
// CHECK: llvm.func @mgpuTensorMapEncodeTiledMemref
func.func @tensor_map(%tensor: memref<*xbf16>, %rows: index, %columns: index) -> !map {
  %map = nvgpu.tma.create.descriptor %tensor box[%rows, %columns] : memref<*xbf16> -> !map
  return %map : !map
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<128x32xbf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<32x8xbf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<128x8xf32>>

// In units of 16 bytes, a step along a row is 2, and 64 rows of 128 bytes are 512.
// CHECK-LABEL: @k_innermost
// CHECK: nvvm.wgmma.fence.aligned
// CHECK: nvvm.wgmma.mma_async {{.*}} <m = 64, n = 8, k = 16>, {{.*}}A[<bf16>, <one>, <row>], B[<bf16>, <one>, <col>]
// CHECK-COUNT-2: llvm.mlir.constant(2 : i32)
// CHECK: nvvm.wgmma.mma_async
// CHECK: llvm.mlir.constant(512 : i32)
// CHECK: nvvm.wgmma.mma_async
// CHECK: llvm.mlir.constant(514 : i32)
// CHECK: llvm.mlir.constant(2 : i32)
// CHECK: nvvm.wgmma.mma_async
// CHECK: nvvm.wgmma.commit.group.sync.aligned
// CHECK-NEXT: nvvm.wgmma.wait.group.sync.aligned 1
func.func @k_innermost(%a: !a, %b: !b, %c: !c) {
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// A step is now 16 rows, and the second band of A is a whole tile of 32 rows further on.
// CHECK-LABEL: @k_outermost
// CHECK: A[<bf16>, <one>, <col>], B[<bf16>, <one>, <row>]
// CHECK-COUNT-2: llvm.mlir.constant(128 : i32)
// CHECK: llvm.mlir.constant(256 : i32)
// CHECK: llvm.mlir.constant(384 : i32)
// CHECK: nvvm.wgmma.wait.group.sync.aligned 0
func.func @k_outermost(%a: !a, %b: !b, %c: !c) {
  %d = nvgpu.warpgroup.mma %a, %b, %c {transposeA, transposeB, waitGroup = 0} : !a, !b, !c -> !c
  return
}

// CHECK-LABEL: @second_band_starts_at_row_64
// CHECK-COUNT-4: memref.store
// CHECK: llvm.mlir.constant(64 : i32)
// CHECK-COUNT-4: memref.store
func.func @second_band_starts_at_row_64(%c: !c, %out: memref<128x8xf32>) {
  nvgpu.warpgroup.mma.store %c, %out : !c to memref<128x8xf32>
  return
}
