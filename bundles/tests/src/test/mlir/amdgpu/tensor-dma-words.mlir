// RUN: run rocdl --set chip=gfx1250 --set emit=llvm | opt-22 -S -passes=instcombine,instsimplify

// Each dimension has its own numbers. A half-word field of n at the top of a word reads n * 65536.
// CHECK-LABEL: @five_dimensions
// CHECK: @llvm.amdgcn.tensor.load.to.lds(
// CHECK-SAME: <8 x i32> <i32 131072, i32 655360, i32 720896, i32 65536, i32 196610, i32 100, i32 13107201, i32 0>
// CHECK-SAME: <4 x i32> <i32 12, i32 13, i32 300, i32 262144>
// CHECK-SAME: <4 x i32> <i32 400, i32 917504, i32 327681, i32 0>
gpu.module @kernels {
  gpu.func @five_dimensions(%base: !amdgpu.tdm_base<f32>) kernel {
    %tile = amdgpu.make_dma_descriptor %base globalSize [65550, 13, 12, 11, 10] globalStride [400, 300, 200, 4294967396, 1] sharedSize [5, 4, 3, 2, 1] : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

// A tile with three dimensions has no fourth, and a false flag sets no bit.
// CHECK-LABEL: @three_dimensions
// CHECK: @llvm.amdgcn.tensor.store.from.lds(
// CHECK-SAME: <8 x i32> <i32 65535,
// CHECK-SAME: <4 x i32> <i32 12, i32 0, i32 0, i32 0>, <4 x i32> zeroinitializer
gpu.module @kernels {
  gpu.func @three_dimensions(%base: !amdgpu.tdm_base<i8>) kernel {
    %all = arith.constant dense<true> : vector<16xi1>
    %false = arith.constant false
    %tile = amdgpu.make_dma_descriptor %base globalSize [12, 11, 10] globalStride [200, 100, 1] sharedSize [3, 2, 1] workgroupMask %all earlyTimeout %false : !amdgpu.tdm_base<i8> -> !amdgpu.tdm_descriptor
    amdgpu.tensor_store_from_lds %tile : !amdgpu.tdm_descriptor
    gpu.return
  }
}

// -----

// RUN: run rocdl --set chip=gfx1250 --set emit=isa
// REQUIRES: opt, llc

// Descriptors pass through calls, choices and loops.
// CHECK-LABEL: double_buffered:
// CHECK: tensor_load_to_lds
gpu.module @kernels {
  func.func private @describe(%base: !amdgpu.tdm_base<f16>, %rows: index) -> !amdgpu.tdm_descriptor {
    %tile = amdgpu.make_dma_descriptor %base globalSize [%rows, 64] globalStride [64, 1] sharedSize [8, 64] : !amdgpu.tdm_base<f16> -> !amdgpu.tdm_descriptor
    return %tile : !amdgpu.tdm_descriptor
  }
  gpu.func @double_buffered(%matrix: memref<?x64xf16>, %rows: index, %swap: i1)
      workgroup(%tiles: memref<2x8x64xf16, #gpu.address_space<workgroup>>) kernel {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %front = amdgpu.make_dma_base %matrix[%zero, %zero], %tiles[%zero, %zero, %zero] : memref<?x64xf16>, memref<2x8x64xf16, #gpu.address_space<workgroup>> -> !amdgpu.tdm_base<f16>
    %back = amdgpu.make_dma_base %matrix[%zero, %zero], %tiles[%one, %zero, %zero] : memref<?x64xf16>, memref<2x8x64xf16, #gpu.address_space<workgroup>> -> !amdgpu.tdm_base<f16>
    %even = func.call @describe(%front, %rows) : (!amdgpu.tdm_base<f16>, index) -> !amdgpu.tdm_descriptor
    %odd = func.call @describe(%back, %rows) : (!amdgpu.tdm_base<f16>, index) -> !amdgpu.tdm_descriptor
    %first = arith.select %swap, %odd, %even : !amdgpu.tdm_descriptor
    scf.for %i = %zero to %rows step %one iter_args(%now = %first, %next = %odd) -> (!amdgpu.tdm_descriptor, !amdgpu.tdm_descriptor) {
      amdgpu.tensor_load_to_lds %now : !amdgpu.tdm_descriptor
      scf.yield %next, %now : !amdgpu.tdm_descriptor, !amdgpu.tdm_descriptor
    }
    gpu.return
  }
}

// -----

// RUN: opt --convert-amdgpu-to-rocdl=chipset=gfx1250

// CHECK-LABEL: @from_outside
// CHECK: %[[GROUPS:.*]]:4 = builtin.unrealized_conversion_cast %arg0
// CHECK: rocdl.tensor.load.to.lds %[[GROUPS]]#0, %[[GROUPS]]#1, %[[GROUPS]]#2, %[[GROUPS]]#3 cachepolicy 0
func.func @from_outside(%tile: !amdgpu.tdm_descriptor) {
  amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
  return
}

// -----

// RUN: opt --convert-amdgpu-to-rocdl=chipset=gfx950

func.func @older_chip(%tile: !amdgpu.tdm_descriptor) {
  // expected-error@+1 {{gfx1250}}
  amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
  return
}
