// RUN: opt | check KEPT
// RUN: opt --mlir-print-op-generic | opt | check KEPT
// RUN: opt --lower-to=dialects=llvm,rocdl | mlir-opt | check OPERANDS
// RUN: opt --convert-to-llvm | mlir-opt | check OPERANDS
// RUN: translate --mlir-to-llvmir | opt-22 -S -passes=verify | check LLVM
// RUN: opt --lower-to=dialects=llvm,rocdl | translate --mlir-to-llvmir | check LLVM

// KEPT: rocdl.mfma.f32.4x4x1f32 %arg0, %arg0, %arg1, 1, 0, 2 {note} : (f32, f32, vector<4xf32>) -> vector<4xf32>
// KEPT: rocdl.mfma.f32.4x4x1f32 %arg0, %arg0, %0, %1, %1, %1 : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
// OPERANDS: {note} : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
// LLVM: @llvm.amdgcn.mfma.f32.4x4x1f32({{.*}}, i32 1, i32 0, i32 2)
// LLVM: @llvm.amdgcn.mfma.f32.4x4x1f32({{.*}}, i32 3, i32 3, i32 3)
llvm.func @dense(%a: f32, %c: vector<4xf32>) -> vector<4xf32> {
  %0 = rocdl.mfma.f32.4x4x1f32 %a, %a, %c, 1, 0, 2 {note} : (f32, f32, vector<4xf32>) -> vector<4xf32>
  %1 = llvm.mlir.constant(3 : i32) : i32
  %2 = rocdl.mfma.f32.4x4x1f32 %a, %a, %0, %1, %1, %1 : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return %2 : vector<4xf32>
}

// -----

// KEPT: %arg0, %arg1, %arg2, 2, 4, 1, %arg3, 3, %arg4 : (vector<6xi32>, vector<4xi32>, vector<4xf32>, i32, i32)
// OPERANDS: (vector<6xi32>, vector<4xi32>, vector<4xf32>, i32, i32, i32, i32, i32, i32)
// LLVM: f8f6f4.v6i32.v4i32({{.*}}, i32 2, i32 4, i32 1, i32 %v3, i32 3, i32 %v4)
llvm.func @scaled(%a: vector<6xi32>, %b: vector<4xi32>, %c: vector<4xf32>, %s: i32, %t: i32) -> vector<4xf32> {
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %b, %c, 2, 4, 1, %s, 3, %t
      : (vector<6xi32>, vector<4xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return %0 : vector<4xf32>
}

// -----

// KEPT: %arg0, %arg1, %arg2, %arg3, 0, 1 : (vector<4xf16>, vector<8xf16>, vector<4xf32>, i32)
// OPERANDS: (vector<4xf16>, vector<8xf16>, vector<4xf32>, i32, i32, i32)
// LLVM: @llvm.amdgcn.smfmac.f32.16x16x32.f16({{.*}}, i32 %v3, i32 0, i32 1)
llvm.func @sparse(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %index: i32) -> vector<4xf32> {
  %0 = rocdl.smfmac.f32.16x16x32.f16 %a, %b, %c, %index, 0, 1
      : (vector<4xf16>, vector<8xf16>, vector<4xf32>, i32) -> vector<4xf32>
  llvm.return %0 : vector<4xf32>
}
