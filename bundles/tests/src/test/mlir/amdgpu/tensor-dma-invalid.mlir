// RUN: opt

// expected-error@+1 {{1, 2, 4 or 8 bytes, but not i4}}
func.func private @narrow(!amdgpu.tdm_base<i4>)

// -----

// expected-error@+1 {{1, 2, 4 or 8 bytes}}
func.func private @no_scalar(!amdgpu.tdm_gather_base<vector<2xf16>, i32>)

// -----

// expected-error@+1 {{must be i16 or i32}}
func.func private @wide_rows(!amdgpu.tdm_gather_base<f32, i64>)

// -----

func.func @both_in_lds(%g: memref<8xf32, 3>, %l: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{first memref in global memory}}
  %base = amdgpu.make_dma_base %g[%i], %l[%i] : memref<8xf32, 3>, memref<8xf32, 3> -> !amdgpu.tdm_base<f32>
  return
}

// -----

func.func @both_global(%g: memref<8xf32>, %l: memref<8xf32>, %i: index) {
  // expected-error@+1 {{second memref in workgroup memory}}
  %base = amdgpu.make_dma_base %g[%i], %l[%i] : memref<8xf32>, memref<8xf32> -> !amdgpu.tdm_base<f32>
  return
}

// -----

func.func @mixed_elements(%g: memref<8xf32>, %l: memref<8xi32, 3>, %i: index) {
  // expected-error@+1 {{needs memrefs of f32}}
  %base = amdgpu.make_dma_base %g[%i], %l[%i] : memref<8xf32>, memref<8xi32, 3> -> !amdgpu.tdm_base<f32>
  return
}

// -----

func.func @other_result(%g: memref<8xf32>, %l: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{!amdgpu.tdm_base<f32>}}
  %base = amdgpu.make_dma_base %g[%i], %l[%i] : memref<8xf32>, memref<8xf32, 3> -> !amdgpu.tdm_base<i8>
  return
}

// -----

func.func @other_gather_result(%g: memref<8xf32>, %l: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{needs memrefs of i8}}
  %base = amdgpu.make_gather_dma_base %g[%i], %l[%i] : memref<8xf32>, memref<8xf32, 3> -> !amdgpu.tdm_gather_base<i8, i16>
  return
}

// -----

func.func @few_indices(%g: memref<8x8xf32>, %l: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{needs 2 indices}}
  %base = amdgpu.make_dma_base %g[%i], %l[%i] : memref<8x8xf32>, memref<8xf32, 3> -> !amdgpu.tdm_base<f32>
  return
}

// -----

func.func @no_dimensions(%base: !amdgpu.tdm_base<f32>) {
  // expected-error@+1 {{1 to 5 dimensions, but has 0}}
  %tile = amdgpu.make_dma_descriptor %base globalSize [] globalStride [] sharedSize [] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @six_dimensions(%base: !amdgpu.tdm_base<f32>) {
  // expected-error@+1 {{1 to 5 dimensions, but has 6}}
  %tile = amdgpu.make_dma_descriptor %base globalSize [1, 1, 1, 1, 1, 1] globalStride [1, 1, 1, 1, 1, 1] sharedSize [1, 1, 1, 1, 1, 1] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @few_strides(%base: !amdgpu.tdm_base<f32>) {
  // expected-error@+1 {{needs 2 global strides}}
  %tile = amdgpu.make_dma_descriptor %base globalSize [4, 4] globalStride [1] sharedSize [4, 4] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @few_tile_sizes(%base: !amdgpu.tdm_base<f32>) {
  // expected-error@+1 {{needs 2 shared sizes}}
  %tile = amdgpu.make_dma_descriptor %base globalSize [4, 4] globalStride [4, 1] sharedSize [4] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @dynamic_innermost(%base: !amdgpu.tdm_base<f32>, %i: index) {
  // expected-error@+1 {{innermost stride}}
  %tile = amdgpu.make_dma_descriptor %base globalSize [4] globalStride [%i] sharedSize [4] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @global_barrier(%base: !amdgpu.tdm_base<f32>, %b: memref<i64>) {
  // expected-error@+1 {{barrier in workgroup memory}}
  %tile = amdgpu.make_dma_descriptor %base globalSize [4] globalStride [1] sharedSize [4] atomicBarrier(%b[] : memref<i64>) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @barrier_indices(%base: !amdgpu.tdm_base<f32>, %b: memref<2xi64, 3>) {
  // expected-error@+1 {{needs 1 indices}}
  %tile = amdgpu.make_dma_descriptor %base globalSize [4] globalStride [1] sharedSize [4] atomicBarrier(%b[] : memref<2xi64, 3>) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @spare_size(%base: !amdgpu.tdm_base<f32>, %x: index) {
  // expected-error@+1 {{0 dynamic global sizes, but 1 operands}}
  %tile = "amdgpu.make_dma_descriptor"(%base, %x) <{global_static_sizes = array<i64: 4>, global_static_strides = array<i64: 1>, shared_static_sizes = array<i64: 4>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>}> : (!amdgpu.tdm_base<f32>, index) -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @lone_timeout(%base: !amdgpu.tdm_base<f32>, %x: i1) {
  // expected-error@+1 {{needs a workgroup mask}}
  %tile = "amdgpu.make_dma_descriptor"(%base, %x) <{global_static_sizes = array<i64: 4>, global_static_strides = array<i64: 1>, shared_static_sizes = array<i64: 4>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0>}> : (!amdgpu.tdm_base<f32>, i1) -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @lone_amount(%base: !amdgpu.tdm_base<f32>, %x: i32) {
  // expected-error@+1 {{both an amount and an interval}}
  %tile = "amdgpu.make_dma_descriptor"(%base, %x) <{global_static_sizes = array<i64: 4>, global_static_strides = array<i64: 1>, shared_static_sizes = array<i64: 4>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0>}> : (!amdgpu.tdm_base<f32>, i32) -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @lone_index(%base: !amdgpu.tdm_base<f32>, %x: index) {
  // expected-error@+1 {{but no barrier}}
  %tile = "amdgpu.make_dma_descriptor"(%base, %x) <{global_static_sizes = array<i64: 4>, global_static_strides = array<i64: 1>, shared_static_sizes = array<i64: 4>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0>}> : (!amdgpu.tdm_base<f32>, index) -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @lone_count(%base: !amdgpu.tdm_base<f32>, %x: index) {
  // expected-error@+1 {{both increments and a count}}
  %tile = "amdgpu.make_dma_descriptor"(%base, %x) <{global_static_sizes = array<i64: 4>, global_static_strides = array<i64: 1>, shared_static_sizes = array<i64: 4>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1>}> : (!amdgpu.tdm_base<f32>, index) -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @many_rows(%base: !amdgpu.tdm_gather_base<f32, i32>, %rows: vector<9xi32>) {
  // expected-error@+1 {{at most 8 i32 or 16 i16}}
  %tile = amdgpu.make_gather_dma_descriptor %base[%rows] globalSize [4] globalStride [1] sharedSize [4] : !amdgpu.tdm_gather_base<f32, i32>, vector<9xi32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @other_rows(%base: !amdgpu.tdm_gather_base<f32, i32>, %rows: vector<4xi16>) {
  // expected-error@+1 {{needs indices of i32}}
  %tile = amdgpu.make_gather_dma_descriptor %base[%rows] globalSize [4] globalStride [1] sharedSize [4] : !amdgpu.tdm_gather_base<f32, i32>, vector<4xi16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @three_dimensions(%base: !amdgpu.tdm_gather_base<f32, i32>, %rows: vector<4xi32>) {
  // expected-error@+1 {{1 to 2 dimensions}}
  %tile = amdgpu.make_gather_dma_descriptor %base[%rows] globalSize [4, 4, 4] globalStride [16, 4, 1] sharedSize [4, 4, 4] : !amdgpu.tdm_gather_base<f32, i32>, vector<4xi32> -> !amdgpu.tdm_descriptor
  return
}
