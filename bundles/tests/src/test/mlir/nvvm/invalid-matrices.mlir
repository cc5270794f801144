// RUN: opt

llvm.func @f(%f: f32, %h: vector<2xf16>) {
  // expected-error@+1 {{has no shape m16n8k4 for f16}}
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
      {shape = #nvvm.shape<m = 16, n = 8, k = 4>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}
      : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %h: vector<2xf16>) {
  // expected-error@+1 {{needs 2 of vector<2xf16> for A}}
  %0 = nvvm.mma.sync A[%h] B[%h] C[%f, %f, %f, %f]
      {shape = #nvvm.shape<m = 16, n = 8, k = 8>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}
      : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %h: vector<2xf16>) {
  // expected-error@+1 {{must give [!llvm.struct<(f32, f32, f32, f32)>]}}
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
      {shape = #nvvm.shape<m = 16, n = 8, k = 8>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}
      : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %h: vector<2xf16>) {
  // expected-error@+1 {{needs A by rows and B by columns}}
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
      {shape = #nvvm.shape<m = 16, n = 8, k = 8>,
       layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>}
      : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %h: vector<2xf16>) {
  // expected-error@+1 {{cannot sum products of f16 in s32}}
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%i, %i, %i, %i]
      {shape = #nvvm.shape<m = 16, n = 8, k = 8>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}
      : (vector<2xf16>, vector<2xf16>, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{needs 'multiplicandAPtxType'}}
  %0 = nvvm.mma.sync A[%i, %i] B[%i] C[%i, %i, %i, %i]
      {shape = #nvvm.shape<m = 16, n = 8, k = 16>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}
      : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{needs an 'intOverflowBehavior'}}
  %0 = nvvm.mma.sync A[%i, %i] B[%i] C[%i, %i, %i, %i]
      {shape = #nvvm.shape<m = 16, n = 8, k = 16>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
       multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>}
      : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{cannot multiply s8 by s4}}
  %0 = nvvm.mma.sync A[%i, %i] B[%i] C[%i, %i, %i, %i]
      {shape = #nvvm.shape<m = 16, n = 8, k = 16>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
       multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s4>}
      : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error@+1 {{needs a 'b1Op'}}
  %0 = nvvm.mma.sync A[%i] B[%i] C[%i, %i]
      {shape = #nvvm.shape<m = 8, n = 8, k = 128>,
       layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
       multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>}
      : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32) {
  // expected-error@+1 {{needs kind = #nvvm.mma_kind<f8f6f4>}}
  %0 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
      {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
       multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>}
      : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32, %h: vector<2xf16>) {
  // expected-error@+1 {{can have a 'kind' only}}
  %0 = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
      {shape = #nvvm.shape<m = 16, n = 8, k = 16>,
       kind = #nvvm.mma_kind<f8f6f4>}
      : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error@+1 {{cannot scale mxf4 by x4 factors of ue4m3}}
  %0 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
      scaleA[%i, %s, %s] scaleB[%i, %s, %s]
      {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
       multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
       kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x4>,
       blockScaleFormat = #nvvm.block_scale_format<ue4m3>}
      : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error@+1 {{needs A and B of e2m1}}
  %0 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
      scaleA[%i, %s, %s] scaleB[%i, %s, %s]
      {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
       multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>,
       kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x2>,
       blockScaleFormat = #nvvm.block_scale_format<ue8m0>}
      : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>) {
  // expected-error@+1 {{loads 1, 2 or 4 matrices}}
  %0 = nvvm.ldmatrix %p {num = 3 : i32, layout = #nvvm.mma_layout<row>,
      shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}
      : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>) {
  // expected-error@+1 {{must give [!llvm.struct<(i32, i32)>]}}
  %0 = nvvm.ldmatrix %p {num = 1 : i32, layout = #nvvm.mma_layout<col>,
      shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}
      : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>) {
  // expected-error@+1 {{needs the layout 'col' for the shape 16x16}}
  %0 = nvvm.ldmatrix %p {num = 1 : i32, layout = #nvvm.mma_layout<row>,
      shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}
      : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>) {
  // expected-error@+1 {{needs elements of b8x16.b6x16_p32}}
  %0 = nvvm.ldmatrix %p {num = 1 : i32, layout = #nvvm.mma_layout<row>,
      shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}
      : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr<3>) {
  // expected-error@+1 {{stores 1, 2 or 4 matrices}}
  nvvm.stmatrix %p, %i, %i, %i {layout = #nvvm.mma_layout<row>,
      shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}
      : !llvm.ptr<3>, i32, i32, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr<3>) {
  // expected-error@+1 {{needs a shape of 8x8 or 16x8}}
  nvvm.stmatrix %p, %i {layout = #nvvm.mma_layout<col>,
      shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}
      : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr<3>) {
  // expected-error@+1 {{has no matrix A of tf32 in the shape m16n16k16}}
  %0 = nvvm.wmma.load %p, %i {m = 16 : i32, n = 16 : i32, k = 16 : i32, layout = #nvvm.mma_layout<col>,
      eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %x: !llvm.ptr<5>) {
  // expected-error@+1 {{generic, global or shared memory}}
  %0 = nvvm.wmma.load %x, %i {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<col>,
      eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr<5>) -> f64
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32, %p: !llvm.ptr<3>) {
  // expected-error@+1 {{needs 8 of f32 to store}}
  nvvm.wmma.store %p, %i, %f, %f {m = 16 : i32, n = 16 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>,
      eltype = #nvvm.mma_type<f32>} : !llvm.ptr<3>, f32, f32
  llvm.return
}

// -----

llvm.func @f(%d: f64) {
  // expected-error@+1 {{1 of f64 for B and 2 of f64 for C}}
  %0 = nvvm.wmma.mma %d, %d, %d {m = 8 : i32, n = 8 : i32, k = 4 : i32,
      layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
      eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>}
      : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.return
}

// -----

llvm.func @f(%l: i64, %c: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error@+1 {{needs m = 64 and k = 16}}
  %0 = nvvm.wgmma.mma_async %l, %l, %c, #nvvm.shape<m = 32, n = 8, k = 16>, D [<f32>, <one>],
      A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
      : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%l: i64, %n: !llvm.struct<(i32, i32, i32, i32)>) {
  // expected-error@+1 {{needs n to be a multiple of 16}}
  %0 = nvvm.wgmma.mma_async %l, %l, %n, #nvvm.shape<m = 64, n = 40, k = 32>, D [<s32>, <one>],
      A [<s8>, <one>, <row>], B [<s8>, <one>, <col>]
      : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%l: i64, %c: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error@+1 {{needs a struct of 8 registers}}
  %0 = nvvm.wgmma.mma_async %l, %l, %c, #nvvm.shape<m = 64, n = 16, k = 16>, D [<f32>, <one>],
      A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
      : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%l: i64, %c: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error@+1 {{cannot sum products of f16 and bf16 in f32}}
  %0 = nvvm.wgmma.mma_async %l, %l, %c, #nvvm.shape<m = 64, n = 8, k = 16>, D [<f32>, <one>],
      A [<f16>, <one>, <row>], B [<bf16>, <one>, <col>]
      : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%l: i64, %c: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error@+1 {{only f16 and bf16 can be transposed}}
  %0 = nvvm.wgmma.mma_async %l, %l, %c, #nvvm.shape<m = 64, n = 8, k = 8>, D [<f32>, <one>],
      A [<tf32>, <one>, <col>], B [<tf32>, <one>, <col>]
      : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%l: i64, %c: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error@+1 {{'satfinite' only for a sum in s32}}
  %0 = nvvm.wgmma.mma_async %l, %l, %c, #nvvm.shape<m = 64, n = 8, k = 16>, D [<f32>, <one>, <satfinite>],
      A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
      : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}
