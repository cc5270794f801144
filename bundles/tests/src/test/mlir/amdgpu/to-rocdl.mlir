// RUN: opt --convert-amdgpu-to-rocdl

// Each module is lowered for its own target.
// CHECK-LABEL: @cdna
// CHECK: rocdl.s.waitcnt 49521
// CHECK: rocdl.mfma.f32.16x16x16bf16.1k {{.*}} : (vector<4xi16>, vector<4xi16>, vector<4xf32>, i32, i32, i32)
gpu.module @cdna [#rocdl.target<chip = "gfx942">] {
  func.func @f(%a: vector<4xbf16>, %c: vector<4xf32>) -> vector<4xf32> {
    amdgpu.memory_counter_wait load(49) ds(1)
    %d = amdgpu.mfma 16x16x16 %a * %a + %c blgp = none : vector<4xbf16>, vector<4xbf16>, vector<4xf32>
    return %d : vector<4xf32>
  }
}

// CHECK-LABEL: @rdna
// CHECK: rocdl.s.wait.loadcnt 49
// CHECK: rocdl.wmma.i32.16x16x16.iu8 {{.*}} {clamp = true} :
gpu.module @rdna [#rocdl.target<chip = "gfx1201">] {
  func.func @f(%a: vector<8xui8>, %c: vector<8xi32>) -> vector<8xi32> {
    amdgpu.memory_counter_wait load(49)
    %d = amdgpu.wmma 16x16x16 %a * %a + %c {clamp} : vector<8xui8>, vector<8xui8>, vector<8xi32>
    return %d : vector<8xi32>
  }
}

// -----

func.func @no_chip(%a: f32, %c: vector<4xf32>) -> vector<4xf32> {
  // expected-error@+1 {{no chip is given}}
  %d = amdgpu.mfma 16x16x4 %a * %a + %c blgp = none : f32, f32, vector<4xf32>
  return %d : vector<4xf32>
}

// -----

gpu.module @wave32 [#rocdl.target<chip = "gfx1100">] {
  func.func @f(%a: vector<16xf16>, %c: vector<4xf32>) -> vector<4xf32> {
    // expected-error@+1 {{wavefronts have 32 lanes}}
    %d = amdgpu.wmma 16x16x16 %a * %a + %c : vector<16xf16>, vector<16xf16>, vector<4xf32>
    return %d : vector<4xf32>
  }
}

// -----

// RUN: opt --convert-arith-to-amdgpu=chipset=gfx950

// CHECK: amdgpu.ext_packed_fp8 %{{.*}}[0] : vector<3xf8E5M2> to vector<2xf32>
// CHECK: amdgpu.ext_packed_fp8 %{{.*}}[2] : vector<3xf8E5M2> to f32
// CHECK: arith.truncf %{{.*}} : vector<3xf32> to vector<3xf8E5M2FNUZ>
func.func @only_the_chips_floats(%x: vector<3xf8E5M2>) -> vector<3xf8E5M2FNUZ> {
  %wide = arith.extf %x : vector<3xf8E5M2> to vector<3xf32>
  %narrow = arith.truncf %wide : vector<3xf32> to vector<3xf8E5M2FNUZ>
  return %narrow : vector<3xf8E5M2FNUZ>
}
