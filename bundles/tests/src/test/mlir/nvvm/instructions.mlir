// RUN: run nvvm-llvm --set chip=sm_80
// REQUIRES: llc, opt
// CHECK: .version 8.1
gpu.module @m {
  llvm.func @k(
      %out: !llvm.ptr<1>, %i: i32, %l: i64, %f: f32, %d: f64, %h: vector<2xf16>, %w: vector<4xi8>, %u: vector<2xi16>, %p: !llvm.ptr<3>)
      attributes {nvvm.kernel} {
    %zero = llvm.mlir.constant(0 : i32) : i32
    // CHECK-DAG: mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f16
    %0 = nvvm.mma.sync A[%h, %h] B[%h, %h] C[%h, %h, %h, %h]
        {shape = #nvvm.shape<m = 8, n = 8, k = 4>,
         layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>}
        : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
    llvm.store volatile %0, %out : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>, !llvm.ptr<1>
    // CHECK-DAG: mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32
    %1 = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
        {shape = #nvvm.shape<m = 16, n = 8, k = 8>,
         layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
         multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>}
        : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    llvm.store volatile %1, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr<1>
    // CHECK-DAG: mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64
    %2 = nvvm.mma.sync A[%d] B[%d] C[%d, %d]
        {shape = #nvvm.shape<m = 8, n = 8, k = 4>,
         layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}
        : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
    llvm.store volatile %2, %out : !llvm.struct<(f64, f64)>, !llvm.ptr<1>
    // CHECK-DAG: m16n8k32.row.col.satfinite.s32.u4.s4.s32
    %3 = nvvm.mma.sync A[%i, %i] B[%i] C[%i, %i, %i, %i]
        {shape = #nvvm.shape<m = 16, n = 8, k = 32>,
         layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
         multiplicandAPtxType = #nvvm.mma_type<u4>, multiplicandBPtxType = #nvvm.mma_type<s4>,
         intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>}
        : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
    llvm.store volatile %3, %out : !llvm.struct<(i32, i32, i32, i32)>, !llvm.ptr<1>
    // CHECK-DAG: m8n8k128.row.col.s32.b1.b1.s32.and.popc
    %4 = nvvm.mma.sync A[%i] B[%i] C[%i, %i]
        {shape = #nvvm.shape<m = 8, n = 8, k = 128>,
         layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
         multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>,
         b1Op = #nvvm.mma_b1op<and_popc>}
        : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
    llvm.store volatile %4, %out : !llvm.struct<(i32, i32)>, !llvm.ptr<1>
    // CHECK-DAG: mma.sp.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32
    %5 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
        {shape = #nvvm.shape<m = 16, n = 8, k = 32>,
         multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>}
        : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    llvm.store volatile %5, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr<1>
    // CHECK-DAG: ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16
    %6 = nvvm.ldmatrix %p {num = 1 : i32, layout = #nvvm.mma_layout<col>,
        shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}
        : (!llvm.ptr<3>) -> i32
    llvm.store volatile %6, %out : i32, !llvm.ptr<1>
    // CHECK-DAG: wmma.load.b.sync.aligned.col.m32n8k16.shared.s8
    %7 = nvvm.wmma.load %p, %i {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<col>,
        eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<b>} : (!llvm.ptr<3>) -> !llvm.struct<(i32)>
    llvm.store volatile %7, %out : !llvm.struct<(i32)>, !llvm.ptr<1>
    // CHECK-DAG: wmma.load.a.sync.aligned.col.m8n8k4.shared.f64
    %8 = nvvm.wmma.load %p, %i {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<col>,
        eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr<3>) -> f64
    llvm.store volatile %8, %out : f64, !llvm.ptr<1>
    // CHECK-DAG: wmma.mma.sync.aligned.row.col.m8n32k16.s32.u8.u8.s32
    %9 = nvvm.wmma.mma %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i {m = 8 : i32, n = 32 : i32, k = 16 : i32,
        layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
        eltypeA = #nvvm.mma_type<u8>, eltypeB = #nvvm.mma_type<s32>}
        : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>
    llvm.store volatile %9, %out : !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>, !llvm.ptr<1>
    // CHECK-DAG: wmma.store.d.sync.aligned.row.m16n16k16.shared.f16
    nvvm.wmma.store %p, %i, %h, %h, %h, %h {m = 16 : i32, n = 16 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>,
        eltype = #nvvm.mma_type<f16>} : !llvm.ptr<3>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>
    // CHECK-DAG: match.all.sync.b64
    %11 = nvvm.match.sync all %i, %l : i64 -> !llvm.struct<(i32, i1)>
    llvm.store volatile %11, %out : !llvm.struct<(i32, i1)>, !llvm.ptr<1>
    // CHECK-DAG: dp2a.hi.s32.u32
    %12 = nvvm.dot.accumulate.2way %u <signed>, %w <unsigned>, %i {b_hi = true} : vector<2xi16>, vector<4xi8>
    llvm.store volatile %12, %out : i32, !llvm.ptr<1>
    // CHECK-DAG: dp4a.u32.s32
    %13 = nvvm.dot.accumulate.4way %w <unsigned>, %w <signed>, %i : vector<4xi8>, vector<4xi8>
    llvm.store volatile %13, %out : i32, !llvm.ptr<1>
    // CHECK-DAG: prmt.b32.rc16
    %14 = nvvm.prmt #nvvm.permute_mode<rc16> %i, %i : i32
    llvm.store volatile %14, %out : i32, !llvm.ptr<1>
    // CHECK-DAG: pmevent.mask 8
    nvvm.pmevent id = 3
    // CHECK-DAG: bar.arrive %r
    nvvm.barrier.arrive id = %i number_of_threads = %i
    // CHECK-DAG: cvt.rz.relu.satfinite.bf16x2.f32
    %17 = nvvm.convert.f32x2.to.bf16x2 %f, %f {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>, relu = true}
        : vector<2xbf16>
    llvm.store volatile %17, %out : vector<2xbf16>, !llvm.ptr<1>
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_90a
// REQUIRES: llc, opt
// CHECK: .version 8.4
gpu.module @m {
  llvm.func @k(
      %out: !llvm.ptr<1>, %i: i32, %l: i64, %f: f32, %v: vector<2xi8>, %p: !llvm.ptr<3>, %c: !llvm.struct<(f32, f32, f32, f32)>, %n: !llvm.struct<(i32, i32, i32, i32)>)
      attributes {nvvm.kernel} {
    %zero = llvm.mlir.constant(0 : i32) : i32
    // CHECK-DAG: elect.sync
    %0 = nvvm.elect.sync -> i1
    llvm.store volatile %0, %out : i1, !llvm.ptr<1>
    // CHECK-DAG: stmatrix.sync.aligned.m8n8.x2.trans.shared.b16
    nvvm.stmatrix %p, %i, %i {layout = #nvvm.mma_layout<col>,
        shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}
        : !llvm.ptr<3>, i32, i32
    // CHECK-DAG: cvt.rn.relu.tf32.f32
    %2 = nvvm.convert.float.to.tf32 %f {rnd = #nvvm.fp_rnd_mode<rn>, relu = true}
    llvm.store volatile %2, %out : i32, !llvm.ptr<1>
    // CHECK-DAG: cvt.rn.satfinite.e5m2x2.f32
    %3 = nvvm.convert.f32x2.to.f8x2 %f, %f {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>}
        : vector<2xi8> (f8E5M2)
    llvm.store volatile %3, %out : vector<2xi8>, !llvm.ptr<1>
    // CHECK-DAG: cvt.rn.relu.f16x2.e4m3x2
    %4 = nvvm.convert.f8x2.to.f16x2 %v {relu = true} : vector<2xi8> (f8E4M3FN) -> vector<2xf16>
    llvm.store volatile %4, %out : vector<2xf16>, !llvm.ptr<1>
    // CHECK-DAG: m16n8k64.row.col.f32.e4m3.e5m2.f32
    %5 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
        {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
         multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e5m2>}
        : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    llvm.store volatile %5, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr<1>
    // CHECK-DAG: m64n8k16.f32.f16.f16 {{.*}}, p, 1, 1, 1, 0;
    %6 = nvvm.wgmma.mma_async %l, %l, %c, #nvvm.shape<m = 64, n = 8, k = 16>, D [<f32>, <one>],
        A [<f16>, <one>, <col>], B [<f16>, <one>, <col>]
        : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
    llvm.store volatile %6, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr<1>
    // CHECK-DAG: m64n8k32.s32.s8.u8.satfinite {{.*}}, p;
    %7 = nvvm.wgmma.mma_async %l, %l, %n, #nvvm.shape<m = 64, n = 8, k = 32>, D [<s32>, <one>, <satfinite>],
        A [<s8>, <one>, <row>], B [<u8>, <one>, <col>]
        : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
    llvm.store volatile %7, %out : !llvm.struct<(i32, i32, i32, i32)>, !llvm.ptr<1>
    // CHECK-DAG: m64n8k256.s32.b1.b1.and.popc
    %8 = nvvm.wgmma.mma_async %l, %l, %n, #nvvm.shape<m = 64, n = 8, k = 256>, D [<s32>, <one>],
        A [<b1>, <one>, <row>], B [<b1>, <one>, <col>]
        : !llvm.struct<(i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32)>
    llvm.store volatile %8, %out : !llvm.struct<(i32, i32, i32, i32)>, !llvm.ptr<1>
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_100a
// REQUIRES: llc, opt
// CHECK: .version 8.7
gpu.module @m {
  llvm.func @k(
      %out: !llvm.ptr<1>, %i: i32, %y: i8, %f: f32, %g: vector<2xbf16>, %q: vector<4xf32>, %p: !llvm.ptr<3>)
      attributes {nvvm.kernel} {
    // CHECK-DAG: ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8x16.b4x16_p64
    %0 = nvvm.ldmatrix %p {num = 2 : i32, layout = #nvvm.mma_layout<col>,
        shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b4x16_p64>}
        : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
    llvm.store volatile %0, %out : !llvm.struct<(i32, i32, i32, i32)>, !llvm.ptr<1>
    // CHECK-DAG: stmatrix.sync.aligned.m16n8.x1.trans.shared.b8
    nvvm.stmatrix %p, %i {layout = #nvvm.mma_layout<col>,
        shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}
        : !llvm.ptr<3>, i32
    // CHECK-DAG: cvt.rn.satfinite.e2m1x2.f32
    %2 = nvvm.convert.f32x2.to.f4x2 %f, %f : i8 (f4E2M1FN)
    llvm.store volatile %2, %out : i8, !llvm.ptr<1>
    // CHECK-DAG: cvt.rn.f16x2.e2m1x2
    %3 = nvvm.convert.f4x2.to.f16x2 %y : i8 (f4E2M1FN) -> vector<2xf16>
    llvm.store volatile %3, %out : vector<2xf16>, !llvm.ptr<1>
    // CHECK-DAG: cvt.rp.ue8m0x2.bf16x2
    %4 = nvvm.convert.bf16x2.to.f8x2 %g {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xbf16> -> i16 (f8E8M0FNU)
    llvm.store volatile %4, %out : i16, !llvm.ptr<1>
    // CHECK-DAG: cvt.rs.relu.satfinite.e3m2x4.f32
    %5 = nvvm.convert.f32x4.to.f6x4 %q, %i {relu = true} : vector<4xf32> -> vector<4xi8> (f6E3M2FN)
    llvm.store volatile %5, %out : vector<4xi8>, !llvm.ptr<1>
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_120a
// REQUIRES: llc, opt
// CHECK: .version 8.8
gpu.module @m {
  llvm.func @k(
      %out: !llvm.ptr<1>, %i: i32, %s: i16, %f: f32, %h: vector<2xf16>)
      attributes {nvvm.kernel} {
    %zero = llvm.mlir.constant(0 : i32) : i32
    // CHECK-DAG: kind::f8f6f4.f16.e2m1.e3m2.f16
    %0 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%h, %h] sparseMetadata[%i] selector[%zero]
        {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
         multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e3m2>,
         orderedMetadata, kind = #nvvm.mma_kind<f8f6f4>}
        : (i32, i32, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
    llvm.store volatile %0, %out : !llvm.struct<(vector<2xf16>, vector<2xf16>)>, !llvm.ptr<1>
    // CHECK-DAG: kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m3.f32.ue8m0
    %1 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
        scaleA[%i, %s, %s] scaleB[%i, %s, %s]
        {shape = #nvvm.shape<m = 16, n = 8, k = 32>,
         multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e2m3>,
         kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>,
         blockScaleFormat = #nvvm.block_scale_format<ue8m0>}
        : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    llvm.store volatile %1, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr<1>
    // CHECK-DAG: kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3
    %2 = nvvm.mma.sp.block_scale A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
        scaleA[%i, %s, %s] scaleB[%i, %s, %s]
        {shape = #nvvm.shape<m = 16, n = 8, k = 128>,
         multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
         kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>,
         blockScaleFormat = #nvvm.block_scale_format<ue4m3>}
        : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    llvm.store volatile %2, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr<1>
    llvm.return
  }
}
