// RUN: opt --infer-types
// RUN: opt | opt --infer-types

// An MFMA's row gives the types of its operands too, in either spelling.
// CHECK-LABEL: @mfma(%arg0: vector<4xi16>, %arg1: vector<4xf32>, %arg2: f32, %arg3: i32) -> f32
!u = !infer.unknown
func.func @mfma(%a: !u, %c: !u, %x: !u, %i: !u) -> !u {
  %0 = rocdl.mfma.f32.16x16x16bf16.1k %a, %a, %c, 0, 0, 0 : (!u, !u, !u) -> !u
  %1 = rocdl.mfma.f32.4x4x1f32 %x, %x, %0, %i, %i, %i : (!u, !u, !u, !u, !u, !u) -> !u
  %2 = vector.extract %1[1] : !u from !u
  return %2 : !u
}

// -----

// CHECK-LABEL: @scaled({{.*}}%arg1: vector<4xf32>, %arg2: i32) -> vector<4xf32>
!u = !infer.unknown
func.func @scaled(%a: vector<8xi32>, %c: !u, %scale: !u) -> !u {
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %a, %c, 0, 0, 0, %scale, 0, %scale : (!u, !u, !u, !u, !u) -> !u
  return %0 : !u
}

// -----

// CHECK-LABEL: @warp
// CHECK-SAME: -> (i32, !llvm.struct<(i32, i1)>, i1, !llvm.struct<(i32, i32, i32, i32)>, i32)
!u = !infer.unknown
func.func @warp(%m: i32, %p: i1, %s: !llvm.ptr<3>, %f: f32, %l: i64, %answer: i128) -> (!u, !u, !u, !u, !u) {
  %0 = nvvm.vote.sync ballot %m, %p -> !u
  %1 = nvvm.match.sync all %m, %l : !u -> !u
  %2 = nvvm.shfl.sync bfly %m, %f, %m, %m {return_value_and_is_valid} : !u -> !u
  %3 = llvm.extractvalue %2[1] : !u
  %4 = nvvm.ldmatrix %s {num = 2 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>,
                         eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!u) -> !u
  %5 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_x, %answer : !u
  return %0, %1, %3, %4, %5 : !u, !u, !u, !u, !u
}

// -----

// CHECK-LABEL: @packed
// CHECK-SAME: -> (vector<4xf8E5M2FNUZ>, memref<8x?xf32, strided<[?, 1]>, #amdgpu.address_space<fat_raw_buffer>>)
!u = !infer.unknown
func.func @packed(%x: f32, %word: vector<4xf8E5M2FNUZ>, %m: memref<8x?xf32, strided<[?, 1], offset: 4>>) -> (!u, !u) {
  %0 = amdgpu.packed_trunc_2xfp8 %x, %x into %word[word 0] : !u to !u into !u
  %1 = amdgpu.fat_raw_buffer_cast %m resetOffset : !u to !u
  return %0, %1 : !u, !u
}
