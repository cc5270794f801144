// RUN: opt

llvm.func @f(%a: f32, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs 6 arguments (a, b, c, cbsz, abid, blgp), but has 3}}
  %0 = rocdl.mfma.f32.16x16x4f32 %a, %a, %c : (f32, f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: f32, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs result 'res' to be vector<4xf32>, but it is f32}}
  %0 = rocdl.mfma.f32.16x16x4f32 %a, %a, %c, 0, 0, 0 : (f32, f32, vector<4xf32>) -> f32
  llvm.return
}

// -----

llvm.func @f(%a: f32, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs operand 'b' to be f32, but it is i32}}
  %0 = rocdl.mfma.f32.16x16x4f32 %a, %i, %c, 0, 0, 0 : (f32, i32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: f32, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs operand 'blgp' to be i32, but it is f32}}
  %0 = rocdl.mfma.f32.16x16x4f32 %a, %a, %c, %i, %i, %a : (f32, f32, vector<4xf32>, i32, i32, f32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: f32, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{all attributes or all operands}}
  %0 = rocdl.mfma.f32.16x16x4f32 %a, %a, %c, 0, %i, 0 : (f32, f32, vector<4xf32>, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: f32, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{expected a value}}
  %0 = rocdl.mfma.f32.16x16x4f32 %a, 1, %c, 0, 0, 0 : (f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: vector<4xi32>, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs 8 words for 'b' in format 1}}
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %a, %c, 4, 1, 0, %i, 0, %i : (vector<4xi32>, vector<4xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: vector<4xi32>, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs the format of 'a' to be from 0 to 4}}
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %a, %c, 5, 4, 0, %i, 0, %i : (vector<4xi32>, vector<4xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: vector<4xi32>, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs operand 'a' to be a vector of 8, 6 or 4 i32}}
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %i, %a, %c, 4, 4, 0, %i, 0, %i : (i32, vector<4xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: vector<4xf16>, %c: vector<8xf32>) {
  // expected-error@+1 {{needs 'a' and 'c' to be one of: vector<16xf16> and vector<8xf32>;}}
  %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<4xf16>, vector<4xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}
