// RUN: opt --convert-gpu-to-nvvm=has-redux=1 | mlir-opt

gpu.module @m {
  // CHECK-LABEL: llvm.func @places
  // CHECK: %[[SIZE:.*]] = nvvm.read.ptx.sreg.ntid.x range <i32, 1, 65>
  // CHECK: %[[WIDE:.*]] = llvm.sext %[[SIZE]]
  // CHECK: nvvm.read.ptx.sreg.laneid range <i32, 0, 32>
  // CHECK: llvm.add %[[WIDE]]
  // CHECK: nvvm.barrier0
  gpu.func @places() -> index attributes {known_block_size = array<i32: 64, 1, 1>} {
    %size = gpu.block_dim x
    %lane = gpu.lane_id
    %sum = arith.addi %size, %lane : index
    gpu.barrier
    gpu.return %sum : index
  }

  // CHECK-LABEL: llvm.func @maths
  // CHECK: llvm.call @__nv_fast_expf(
  // CHECK: llvm.fpext
  // CHECK-NEXT: llvm.call @__nv_erff(
  // CHECK-NEXT: llvm.fptrunc
  // CHECK: llvm.call @__nv_erff(
  // CHECK: %[[ANSWER:.*]] = llvm.call @__nv_isnanf({{.*}}) : (f32) -> i32
  // CHECK: llvm.icmp "ne" %[[ANSWER]]
  gpu.func @maths(%x: f32, %v: vector<2xbf16>) -> (f32, vector<2xbf16>, i1) {
    %rough = math.exp %x fastmath<afn> : f32
    %each = math.erf %v : vector<2xbf16>
    %nan = math.isnan %x : f32
    gpu.return %rough, %each, %nan : f32, vector<2xbf16>, i1
  }

  // CHECK-LABEL: llvm.func @reductions
  // CHECK: nvvm.redux.sync umin
  // CHECK-COUNT-2: nvvm.shfl.sync bfly
  // CHECK-NOT: nvvm.shfl.sync
  gpu.func @reductions(%i: i32, %x: f32) -> (i32, f32) attributes {known_block_size = array<i32: 64, 1, 1>} {
    %least = gpu.subgroup_reduce minui %i uniform : (i32) -> i32
    %sum = gpu.subgroup_reduce add %x uniform cluster(size = 4) : (f32) -> f32
    gpu.return %least, %sum : i32, f32
  }
}

// -----

// RUN: opt --convert-gpu-to-nvvm=use-bare-ptr-memref-call-conv=1

gpu.module @m {
  // expected-error@+1 {{argument #0 has type 'memref<?xf32>', but a bare pointer needs a static shape}}
  gpu.func @k(%rows: memref<?xf32>) kernel {
    gpu.return
  }
}
