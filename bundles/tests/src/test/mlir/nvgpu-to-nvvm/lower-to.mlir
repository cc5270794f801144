// RUN: run nvvm-llvm --set chip=sm_90a --set emit=mlir

// CHECK-LABEL: @sparse
// CHECK: nvvm.mma.sp.sync
// CHECK-NOT: inline_asm
// CHECK-COUNT-4: nvvm.rcp.approx.ftz.f
gpu.module @kernels {
  gpu.func @sparse(%in: memref<vector<2x2xbf16>>, %sums: memref<vector<2x2xf32>>, %places: vector<2xi16>) kernel {
    %a = memref.load %in[] : memref<vector<2x2xbf16>>
    %c = memref.load %sums[] : memref<vector<2x2xf32>>
    %d = nvgpu.mma.sp.sync(%a, %a, %c) metadata(%places) {mmaShape = [16, 8, 16]} : (vector<2x2xbf16>, vector<2x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
    %r = nvgpu.rcp %d{rounding = approx, ftz} : vector<2x2xf32>
    memref.store %r, %sums[] : memref<vector<2x2xf32>>
    gpu.return
  }
}

// -----

// Warps count from the start of their warpgroup, not of the block.
// CHECK-DAG: %[[WARPS:.*]] = llvm.mlir.constant(4 : i32)
// CHECK-DAG: %[[LANES:.*]] = llvm.mlir.constant(32 : i32)
// CHECK: %[[WARP:.*]] = llvm.udiv %{{.*}}, %[[LANES]]
// CHECK: llvm.urem %[[WARP]], %[[WARPS]]
gpu.module @kernels {
  gpu.func @store(%out: memref<64x8xf32>) kernel {
    %zeros = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x8xf32>>
    nvgpu.warpgroup.mma.store %zeros, %out : <fragmented = vector<64x8xf32>> to memref<64x8xf32>
    gpu.return
  }
}

// -----

// No operation here is of the dialect.
// CHECK: llvm.func @only_a_type(%{{.*}}: !llvm.ptr)
gpu.module @kernels {
  gpu.func @only_a_type(%map: !nvgpu.tensormap.descriptor<tensor = memref<64xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) kernel {
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @unasked_rounding(%a: vector<2x1xf32>, %b: vector<1x1xf32>, %c: vector<2x2xf32>, %out: memref<vector<2x2xf32>>) kernel {
    // expected-error@+1 {{allow that with the attribute tf32Enabled}}
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 4]} : (vector<2x1xf32>, vector<1x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    memref.store %d, %out[] : memref<vector<2x2xf32>>
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @global_barrier() kernel {
    // expected-error@+1 {{barriers work only in shared memory}}
    %barriers = nvgpu.mbarrier.create -> <memorySpace = 1>
    gpu.return
  }
}

// -----

gpu.module @kernels {
  func.func @map_on_device(%tensor: memref<*xf32>, %size: index) {
    // expected-error@+1 {{only the host can make a tensor map}}
    %map = nvgpu.tma.create.descriptor %tensor box[%size] : memref<*xf32> -> <tensor = memref<64xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
    return
  }
}
