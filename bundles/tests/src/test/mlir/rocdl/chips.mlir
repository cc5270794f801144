// RUN: opt

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  llvm.func @f(%a: vector<2xf32>, %c: vector<4xf32>) {
    %0 = rocdl.mfma.f32.16x16x8.xf32 %a, %a, %c, 0, 0, 0 : (vector<2xf32>, vector<2xf32>, vector<4xf32>) -> vector<4xf32>
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx950">] {
  llvm.func @f(%a: vector<2xf32>, %c: vector<4xf32>) {
    // expected-error@+1 {{is not available on gfx950, its module's chip; it is on gfx942}}
    %0 = rocdl.mfma.f32.16x16x8.xf32 %a, %a, %c, 0, 0, 0 : (vector<2xf32>, vector<2xf32>, vector<4xf32>) -> vector<4xf32>
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_80">] {
  llvm.func @f() {
    // expected-error@+1 {{is for AMD's chips, but its module is for sm_80}}
    rocdl.s.barrier
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1100", features = "+wavefrontsize64">] {
  llvm.func @f(%a: vector<16xf16>, %c: vector<4xf32>) {
    %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<16xf16>, vector<16xf16>, vector<4xf32>) -> vector<4xf32>
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1100">] {
  llvm.func @f(%a: vector<16xf16>, %c: vector<4xf32>) {
    // expected-error@+1 {{has the types for wavefronts of 64 lanes, but its module's have 32}}
    %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<16xf16>, vector<16xf16>, vector<4xf32>) -> vector<4xf32>
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1201">] {
  llvm.func @f(%a: vector<16xf16>, %c: vector<4xf32>) {
    // expected-error@+1 {{is not available in this form on gfx1201}}
    %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %c : (vector<16xf16>, vector<16xf16>, vector<4xf32>) -> vector<4xf32>
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  llvm.func @f(%from: !llvm.ptr<1>, %to: !llvm.ptr<3>) {
    // expected-error@+1 {{is not available in this form on gfx942}}
    rocdl.global.load.lds %from, %to, 16, 0, 0
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx1100">] {
  llvm.func @f(%x: f32) {
    // expected-error@+1 {{is not available in this form on gfx1100}}
    %0 = rocdl.update.dpp %x, %x with 322, 15, 15, false : f32
    llvm.return
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  llvm.func @f(%x: vector<2xbf16>, %buffer: !llvm.ptr<8>, %i: i32) {
    // expected-error@+1 {{is not available in this form on gfx942}}
    rocdl.raw.ptr.buffer.atomic.fadd %x, %buffer, %i, %i, %i : vector<2xbf16>
    llvm.return
  }
}
