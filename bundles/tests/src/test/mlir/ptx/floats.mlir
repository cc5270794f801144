// RUN: run nvvm --set chip=sm_90 | check CHECK NEW
// RUN: run nvvm --set chip=sm_75 | check CHECK OLD
// RUN: run nvvm --set chip=sm_75 | ptxas -arch=sm_75 - -o /dev/null | check NONE

// Only an explicit rounding mode keeps ptxas from fusing a product into a sum.
// CHECK: mul.rn.f32 {{.*}}, 0f40400000;
// CHECK: add.f32
// CHECK: div.rn.f32
gpu.module @m {
  gpu.func @exact(%a: f32, %out: memref<f32>) kernel {
    %three = arith.constant 3.0 : f32
    %product = arith.mulf %a, %three : f32
    %sum = arith.addf %product, %a fastmath<contract> : f32
    %quotient = arith.divf %sum, %a : f32
    memref.store %quotient, %out[] : memref<f32>
    gpu.return
  }
}

// -----

// CHECK: .entry brain
// NEW: add.rn.bf16
// OLD: add.rn.f32
// OLD: add.s32 {{.*}}, 32767;
gpu.module @m {
  gpu.func @brain(%a: bf16, %b: bf16, %out: memref<bf16>) kernel {
    %sum = arith.addf %a, %b : bf16
    memref.store %sum, %out[] : memref<bf16>
    gpu.return
  }
}

// -----

// CHECK: .entry greatest
// NEW: max.NaN.f32
// OLD: setp.nan.f32
gpu.module @m {
  gpu.func @greatest(%a: f32, %b: f32, %out: memref<f32>) kernel {
    %most = arith.maximumf %a, %b : f32
    memref.store %most, %out[] : memref<f32>
    gpu.return
  }
}
