// RUN: opt

gpu.module @m [#rocdl.target<chip = "gfx950">] {
  func.func @f(%a: vector<2xf32>, %c: vector<4xf32>) {
    // expected-error@+1 {{gfx950}}
    %d = amdgpu.mfma 16x16x8 %a * %a + %c {reducePrecision} blgp = none : vector<2xf32>, vector<2xf32>, vector<4xf32>
    return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  func.func @f(%a: vector<8xf8E4M3FN>, %c: vector<4xf32>) {
    // expected-error@+1 {{gfx942}}
    %d = amdgpu.mfma 16x16x32 %a * %a + %c blgp = none : vector<8xf8E4M3FN>, vector<8xf8E4M3FN>, vector<4xf32>
    return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1100">] {
  func.func @f(%a: f32, %c: vector<4xf32>) {
    // expected-error@+1 {{gfx1100}}
    %d = amdgpu.mfma 16x16x4 %a * %a + %c blgp = none : f32, f32, vector<4xf32>
    return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1201">] {
  func.func @f(%a: vector<16xf16>, %c: vector<8xf32>) {
    // expected-error@+1 {{gfx1201}}
    %d = amdgpu.wmma 16x16x16 %a * %a + %c : vector<16xf16>, vector<16xf16>, vector<8xf32>
    return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx950">] {
  func.func @f(%x: f8E5M2FNUZ) {
    // expected-error@+1 {{gfx950}}
    %y = amdgpu.ext_packed_fp8 %x[0] : f8E5M2FNUZ to f32
    return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1030">] {
  func.func @f(%x: f32) {
    // expected-error@+1 {{gfx1030}}
    %y = amdgpu.dpp %x %x wave_shl : f32
    return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1250">] {
  func.func @f(%x: f32) {
    // expected-error@+1 {{gfx1250}}
    %y = amdgpu.permlane_swap %x 32 : f32
    return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  func.func @f(%m: memref<8xf32>, %i: i32, %x: f32) {
    // expected-error@+1 {{gfx942}}
    amdgpu.raw_buffer_atomic_fmax %x -> %m[%i] : f32 -> memref<8xf32>, i32
    return
  }
}
