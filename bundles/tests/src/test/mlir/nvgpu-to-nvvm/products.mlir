// Each product, assembled for the first chip that has it.
// RUN: run nvvm-llvm --set chip=sm_75
// RUN: run nvvm-llvm --set chip=sm_75 | ptxas -arch=sm_75 - -o /dev/null | check NONE
// REQUIRES: llc

gpu.module @products {
  // CHECK: mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16
  func.func @f16_to_f16_m16k8(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf16>) -> vector<2x2xf16> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
    return %d : vector<2x2xf16>
  }

  // CHECK: mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32
  func.func @f16_to_f32_m16k8(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32
  func.func @i8_to_i32_m8k16(%a: vector<1x4xi8>, %b: vector<1x4xi8>, %c: vector<1x2xi32>) -> vector<1x2xi32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 16]} : (vector<1x4xi8>, vector<1x4xi8>, vector<1x2xi32>) -> vector<1x2xi32>
    return %d : vector<1x2xi32>
  }

  // CHECK: mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.s4.s32
  func.func @i4_to_i32_m8k32(%a: vector<1x8xi4>, %b: vector<1x8xi4>, %c: vector<1x2xi32>) -> vector<1x2xi32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 32]} : (vector<1x8xi4>, vector<1x8xi4>, vector<1x2xi32>) -> vector<1x2xi32>
    return %d : vector<1x2xi32>
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_80
// RUN: run nvvm-llvm --set chip=sm_80 | ptxas -arch=sm_80 - -o /dev/null | check NONE
// REQUIRES: llc

gpu.module @products {
  // CHECK: mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16
  func.func @f16_to_f16_m16k16(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf16>) -> vector<2x2xf16> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
    return %d : vector<2x2xf16>
  }

  // CHECK: mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32
  func.func @f16_to_f32_m16k16(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32
  func.func @bf16_to_f32_m16k8(%a: vector<2x2xbf16>, %b: vector<1x2xbf16>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xbf16>, vector<1x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32
  func.func @bf16_to_f32_m16k16(%a: vector<4x2xbf16>, %b: vector<2x2xbf16>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xbf16>, vector<2x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32
  func.func @f32_to_f32_m16k4(%a: vector<2x1xf32>, %b: vector<1x1xf32>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 4], tf32Enabled} : (vector<2x1xf32>, vector<1x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32
  func.func @f32_to_f32_m16k8(%a: vector<4x1xf32>, %b: vector<2x1xf32>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8], tf32Enabled} : (vector<4x1xf32>, vector<2x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64
  func.func @f64_to_f64_m8k4(%a: vector<1x1xf64>, %b: vector<1x1xf64>, %c: vector<1x2xf64>) -> vector<1x2xf64> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<1x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
    return %d : vector<1x2xf64>
  }

  // CHECK: mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.s8.s32
  func.func @i8_to_i32_m16k16(%a: vector<2x4xi8>, %b: vector<1x4xi8>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<2x4xi8>, vector<1x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }

  // CHECK: mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32
  func.func @i8_to_i32_m16k32(%a: vector<4x4xi8>, %b: vector<2x4xi8>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 32]} : (vector<4x4xi8>, vector<2x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }

  // CHECK: mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.s4.s32
  func.func @i4_to_i32_m16k32(%a: vector<2x8xi4>, %b: vector<1x8xi4>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 32]} : (vector<2x8xi4>, vector<1x8xi4>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }

  // CHECK: mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32
  func.func @i4_to_i32_m16k64(%a: vector<4x8xi4>, %b: vector<2x8xi4>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 64]} : (vector<4x8xi4>, vector<2x8xi4>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16
  func.func @sparse_f16_to_f16_m16k16(%a: vector<2x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf16>, %places: vector<2xi16>) -> vector<2x2xf16> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 16]} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
    return %d : vector<2x2xf16>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32
  func.func @sparse_f16_to_f32_m16k32(%a: vector<4x2xf16>, %b: vector<4x2xf16>, %c: vector<2x2xf32>, %places: vector<2xi16>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 32]} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32
  func.func @sparse_bf16_to_f32_m16k16(%a: vector<2x2xbf16>, %b: vector<2x2xbf16>, %c: vector<2x2xf32>, %places: vector<2xi16>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 16]} : (vector<2x2xbf16>, vector<2x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32
  func.func @sparse_bf16_to_f32_m16k32(%a: vector<4x2xbf16>, %b: vector<4x2xbf16>, %c: vector<2x2xf32>, %places: vector<2xi16>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 32]} : (vector<4x2xbf16>, vector<4x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32
  func.func @sparse_f32_to_f32_m16k8(%a: vector<2x1xf32>, %b: vector<2x1xf32>, %c: vector<2x2xf32>, %places: vector<2xi16>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 8], tf32Enabled} : (vector<2x1xf32>, vector<2x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32
  func.func @sparse_f32_to_f32_m16k16(%a: vector<4x1xf32>, %b: vector<4x1xf32>, %c: vector<2x2xf32>, %places: vector<2xi16>) -> vector<2x2xf32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 16], tf32Enabled} : (vector<4x1xf32>, vector<4x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    return %d : vector<2x2xf32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32
  func.func @sparse_i8_to_i32_m16k32(%a: vector<2x4xi8>, %b: vector<2x4xi8>, %c: vector<2x2xi32>, %places: vector<2xi16>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 32]} : (vector<2x4xi8>, vector<2x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32
  func.func @sparse_i8_to_i32_m16k64(%a: vector<4x4xi8>, %b: vector<4x4xi8>, %c: vector<2x2xi32>, %places: vector<2xi16>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 64]} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32
  func.func @sparse_i4_to_i32_m16k64(%a: vector<2x8xi4>, %b: vector<2x8xi4>, %c: vector<2x2xi32>, %places: vector<2xi16>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 64]} : (vector<2x8xi4>, vector<2x8xi4>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }

  // CHECK: mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32
  func.func @sparse_i4_to_i32_m16k128(%a: vector<4x8xi4>, %b: vector<4x8xi4>, %c: vector<2x2xi32>, %places: vector<2xi16>) -> vector<2x2xi32> {
    %d = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%places) {mmaShape = [16, 8, 128]} : (vector<4x8xi4>, vector<4x8xi4>, vector<2x2xi32>) -> vector<2x2xi32>
    return %d : vector<2x2xi32>
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_90a
// RUN: run nvvm-llvm --set chip=sm_90a | ptxas -arch=sm_90a - -o /dev/null | check NONE
// REQUIRES: llc

gpu.module @warpgroup_products {
  // CHECK-COUNT-2: wgmma.mma_async.sync.aligned.m64n16k16.f16.f16.f16
  func.func @f16_to_f16(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x32xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<32x16xf16, 3>>)
      -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf16>> {
    %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x16xf16>>
    %d = nvgpu.warpgroup.mma %a, %b, %c {waitGroup = 0} : <tensor = memref<64x32xf16, 3>>, <tensor = memref<32x16xf16, 3>>, <fragmented = vector<64x16xf16>> -> <fragmented = vector<64x16xf16>>
    return %d : !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf16>>
  }

  // CHECK-COUNT-2: wgmma.mma_async.sync.aligned.m64n16k16.f32.bf16.bf16
  func.func @bf16_to_f32(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x32xbf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<32x16xbf16, 3>>)
      -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf32>> {
    %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x16xf32>>
    %d = nvgpu.warpgroup.mma %a, %b, %c {waitGroup = 0} : <tensor = memref<64x32xbf16, 3>>, <tensor = memref<32x16xbf16, 3>>, <fragmented = vector<64x16xf32>> -> <fragmented = vector<64x16xf32>>
    return %d : !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf32>>
  }

  // CHECK-COUNT-4: wgmma.mma_async.sync.aligned.m64n16k8.f32.tf32.tf32
  func.func @tf32_to_f32(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x32xtf32, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<32x16xtf32, 3>>)
      -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf32>> {
    %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x16xf32>>
    %d = nvgpu.warpgroup.mma %a, %b, %c {waitGroup = 0} : <tensor = memref<64x32xtf32, 3>>, <tensor = memref<32x16xtf32, 3>>, <fragmented = vector<64x16xf32>> -> <fragmented = vector<64x16xf32>>
    return %d : !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf32>>
  }

  // CHECK-COUNT-1: wgmma.mma_async.sync.aligned.m64n16k32.f32.e5m2.e5m2
  func.func @e5m2_to_f32(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x32xf8E5M2, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<32x16xf8E5M2, 3>>)
      -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf32>> {
    %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x16xf32>>
    %d = nvgpu.warpgroup.mma %a, %b, %c {waitGroup = 0} : <tensor = memref<64x32xf8E5M2, 3>>, <tensor = memref<32x16xf8E5M2, 3>>, <fragmented = vector<64x16xf32>> -> <fragmented = vector<64x16xf32>>
    return %d : !nvgpu.warpgroup.accumulator<fragmented = vector<64x16xf32>>
  }
}
