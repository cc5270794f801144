// RUN: run nvvm-llvm --set chip=sm_90a
// RUN: run nvvm-llvm --set chip=sm_90a | ptxas -arch=sm_90a - -o /dev/null | check NONE
// REQUIRES: llc

!barriers = !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>
!tile = memref<64x64xf16, #gpu.address_space<workgroup>>
!map = !nvgpu.tensormap.descriptor<tensor = !tile, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
!matrix = !nvgpu.warpgroup.descriptor<tensor = !tile>
!sums = !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>

// Barriers, tensor maps and a warpgroup's types, through a function and loops.
// CHECK: mbarrier.try_wait.parity
// CHECK-COUNT-4: wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16
// CHECK: .entry gemm
// CHECK-DAG: mbarrier.init
// CHECK-DAG: prefetch.tensormap
// CHECK-DAG: fence.proxy.tensormap::generic.acquire.sys
// CHECK-DAG: mbarrier.arrive.expect_tx
// CHECK-DAG: cp.async.bulk.tensor.2d.shared::cluster.global
// CHECK-DAG: mbarrier.test_wait
// CHECK-DAG: cp.async.bulk.tensor.2d.global.shared::cta
module attributes {gpu.container_module} {
  gpu.module @hopper {
    func.func @step(%a: !matrix, %b: !matrix, %c: !sums, %barriers: !barriers, %parity: i1) -> !sums attributes {no_inline} {
      %first = arith.constant 0 : index
      %ticks = arith.constant 1000000 : index
      nvgpu.mbarrier.try_wait.parity %barriers[%first], %parity, %ticks : !barriers
      %d = nvgpu.warpgroup.mma %a, %b, %c {transposeB, waitGroup = 0} : !matrix, !matrix, !sums -> !sums
      return %d : !sums
    }

    gpu.func @gemm(%mapA: !map, %mapB: !map, %out: memref<64x64xf32>, %k: index)
        workgroup(%tileA: !tile {llvm.align = 1024}, %tileB: !tile {llvm.align = 1024}) kernel {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c64 = arith.constant 64 : index
      %c128 = arith.constant 128 : index
      %bytes = arith.constant 16384 : index
      %false = arith.constant false
      %true = arith.constant true
      %thread = gpu.thread_id x
      %leader = arith.cmpi eq, %thread, %c0 : index
      %barriers = nvgpu.mbarrier.create -> !barriers
      nvgpu.mbarrier.init %barriers[%c0], %c1, predicate = %leader : !barriers
      scf.if %leader {
        nvgpu.mbarrier.init %barriers[%c1], %c128 : !barriers
      }
      nvgpu.tma.fence.descriptor %mapA : !map
      nvgpu.tma.prefetch.descriptor %mapB, predicate = %leader : !map
      gpu.barrier
      %a = nvgpu.warpgroup.generate.descriptor %tileA, %mapA : !tile, !map -> !matrix
      %b = nvgpu.warpgroup.generate.descriptor %tileB, %mapB : !tile, !map -> !matrix
      %zeros = nvgpu.warpgroup.mma.init.accumulator -> !sums
      %sums, %unused = scf.for %i = %c0 to %k step %c64 iter_args(%c = %zeros, %parity = %false) -> (!sums, i1) {
        nvgpu.mbarrier.arrive.expect_tx %barriers[%c0], %bytes, predicate = %leader : !barriers
        nvgpu.tma.async.load %mapA[%i, %c0], %barriers[%c0] to %tileA, predicate = %leader : !map, !barriers -> !tile
        scf.if %leader {
          nvgpu.tma.async.load %mapB[%c0, %i], %barriers[%c0] to %tileB : !map, !barriers -> !tile
        }
        %d = func.call @step(%a, %b, %c, %barriers, %parity) : (!matrix, !matrix, !sums, !barriers, i1) -> !sums
        %arrived = nvgpu.mbarrier.arrive %barriers[%c1] : !barriers -> !nvgpu.mbarrier.token
        %ended = scf.while (%phase = %arrived) : (!nvgpu.mbarrier.token) -> !nvgpu.mbarrier.token {
          %done = nvgpu.mbarrier.test.wait %barriers[%c1], %phase : !barriers, !nvgpu.mbarrier.token
          %again = arith.xori %done, %true : i1
          scf.condition(%again) %phase : !nvgpu.mbarrier.token
        } do {
        ^bb0(%phase: !nvgpu.mbarrier.token):
          scf.yield %phase : !nvgpu.mbarrier.token
        }
        %flipped = arith.xori %parity, %true : i1
        scf.yield %d, %flipped : !sums, i1
      }
      nvgpu.warpgroup.mma.store %sums, %out : !sums to memref<64x64xf32>
      nvgpu.tma.async.store %tileA to %mapA[%c0, %c0], predicate = %leader : !tile -> !map
      gpu.return
    }
  }
}
