// RUN: opt

llvm.func @f(%i: i32) {
  // expected-error@+1 {{needs result 'res' to be i32}}
  %0 = nvvm.match.sync any %i, %i : i32 -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{needs the operand 'hi'}}
  %0 = nvvm.prmt #nvvm.permute_mode<f4e> %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{takes no operand 'hi'}}
  %0 = nvvm.prmt #nvvm.permute_mode<ecl> %i, %i, %i : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{either an id or a mask}}
  nvvm.pmevent id = 1 mask = 2
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error@+1 {{needs 'rnd' to be rn or rz or rna}}
  %0 = nvvm.convert.float.to.tf32 %f
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error@+1 {{cannot have 'relu'}}
  %0 = nvvm.convert.float.to.tf32 %f {rnd = #nvvm.fp_rnd_mode<rna>, relu = true}
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error@+1 {{needs random bits}}
  %0 = nvvm.convert.f32x2.to.f16x2 %f, %f {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error@+1 {{needs sat =}}
  %0 = nvvm.convert.f32x2.to.f8x2 %f, %f {rnd = #nvvm.fp_rnd_mode<rn>} : i16 (f8E4M3FN)
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error@+1 {{which has no sign}}
  %0 = nvvm.convert.f32x2.to.f8x2 %f, %f {rnd = #nvvm.fp_rnd_mode<rz>, relu = true} : i16 (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error@+1 {{is for floats of 6 bits}}
  %0 = nvvm.convert.f6x2.to.f16x2 %v : vector<2xi8> (f8E5M2) -> vector<2xf16>
  llvm.return
}
