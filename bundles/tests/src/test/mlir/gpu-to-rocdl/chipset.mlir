// Like MLIR's, the named passes take a well-formed chipset that LLVM does not know.

// RUN: opt --convert-gpu-to-rocdl=chipset=gfx940
// CHECK: rocdl.mfma.f32.4x4x1f32
gpu.module @retired {
  func.func @product(%a: f32, %c: vector<4xf32>) -> vector<4xf32> {
    %d = amdgpu.mfma 4x4x1 %a * %a + %c {blocks = 16 : i32} blgp = none : f32, f32, vector<4xf32>
    return %d : vector<4xf32>
  }
}

// -----

// RUN: opt --convert-amdgpu-to-rocdl=chipset=gfx1300
// CHECK: rocdl.tensor.load.to.lds
func.func @later(%tile: !amdgpu.tdm_descriptor) {
  amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
  return
}
