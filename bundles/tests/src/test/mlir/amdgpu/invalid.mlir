// RUN: opt

func.func @f(%a: vector<4xf16>, %c: vector<4xf32>) {
  // expected-error@+1 {{needs 2 elements of each factor}}
  %d = amdgpu.mfma 16x16x8 %a * %a + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%a: f32, %c: vector<4xf32>) {
  // expected-error@+1 {{needs 'k' to be one of}}
  %d = amdgpu.mfma 16x16x3 %a * %a + %c blgp = none : f32, f32, vector<4xf32>
  return
}

// -----

func.func @f(%a: f32, %c: vector<4xf32>) {
  // expected-error@+1 {{can negate only f64}}
  %d = amdgpu.mfma 16x16x4 %a * %a + %c {negateA} blgp = none : f32, f32, vector<4xf32>
  return
}

// -----

func.func @f(%a: f32, %c: vector<4xf32>) {
  // expected-error@+1 {{needs 'abid' to be below}}
  %d = amdgpu.mfma 16x16x4 %a * %a + %c {abid = 1 : i32} blgp = none : f32, f32, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<16xi8>, %c: vector<8xf32>) {
  // expected-error@+1 {{cannot add products of i8}}
  %d = amdgpu.wmma 16x16x16 %a * %a + %c : vector<16xi8>, vector<16xi8>, vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<16xf16>, %c: vector<8xf32>) {
  // expected-error@+1 {{only with integers}}
  %d = amdgpu.wmma 16x16x16 %a * %a + %c {clamp} : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32, 3>, %i: i32) {
  // expected-error@+1 {{needs a buffer in global memory}}
  %x = amdgpu.raw_buffer_load %m[%i] : memref<8xf32, 3>, i32 -> f32
  return
}

// -----

func.func @f(%m: memref<8x8xf32>, %i: i32) {
  // expected-error@+1 {{needs 2 indices}}
  %x = amdgpu.raw_buffer_load %m[%i] : memref<8x8xf32>, i32 -> f32
  return
}

// -----

func.func @f(%m: memref<8xf16>, %i: i32, %x: f16) {
  // expected-error@+1 {{works on f32 or f64}}
  amdgpu.raw_buffer_atomic_fmax %x -> %m[%i] : f16 -> memref<8xf16>, i32
  return
}

// -----

func.func @f(%m: memref<8xf32>, %l: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{transfers 8, 16, 32, 96 or 128 bits}}
  amdgpu.gather_to_lds %m[%i], %l[%i] : vector<2xf32>, memref<8xf32>, memref<8xf32, 3>
  return
}

// -----

func.func @f(%l: memref<8xf16, 3>, %i: index) {
  // expected-error@+1 {{loads 4 elements}}
  %x = amdgpu.transpose_load %l[%i] : memref<8xf16, 3> -> vector<8xf16>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{a distance from 1 to 15}}
  %y = amdgpu.dpp %x %x row_shl(16 : i32) : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{needs four lanes}}
  %y = amdgpu.dpp %x %x quad_perm([0 : i32, 1 : i32]) : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{needs 'row_length' to be one of}}
  %y = amdgpu.permlane_swap %x 8 : f32
  return
}
