// RUN: opt --pass-pipeline='builtin.module(gpu.module(lower-to{dialects=llvm,nvvm}))' | mlir-opt

// CHECK: internal @__wg_k_0() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<33 x f32>
// CHECK: internal @__wg_k_1() {addr_space = 3 : i32, alignment = 128 : i64} : !llvm.array<14 x i8>
// CHECK: llvm.func @k()
// CHECK-SAME: nvvm.kernel, nvvm.maxntid = array<i32: 64, 1, 1>
// CHECK: llvm.alloca %{{.*}} x i64 {alignment = 32 : i64} : (i64) -> !llvm.ptr
gpu.module @buffers {
  gpu.func @k()
      workgroup(%odd: memref<33xf32, #gpu.address_space<workgroup>>,
                %padded: memref<2x4xi8, strided<[8, 1], offset: 2>, 3> {llvm.align = 128})
      private(%own: memref<2xindex, #gpu.address_space<private>> {llvm.align = 32})
      kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    gpu.return
  }
}

// -----

// CHECK: external @__dynamic_shmem__0() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<0 x i8>
// CHECK-NOT: llvm.mlir.global
gpu.module @dynamic {
  gpu.func @k() kernel {
    %first = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %again = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.return
  }
}

// -----

gpu.module @places {
  // CHECK-LABEL: @unknown
  // CHECK: %[[TID:.*]] = nvvm.read.ptx.sreg.tid.z range <i32, 0, 64>
  // CHECK: llvm.zext %[[TID]]
  // CHECK: nvvm.read.ptx.sreg.nctaid.x : i32
  // CHECK: nvvm.read.ptx.sreg.ctaid.y range <i32, 0, 10>
  gpu.func @unknown() -> (index, index, index) {
    %thread = gpu.thread_id z
    %blocks = gpu.grid_dim x
    %block = gpu.block_id y upper_bound 10
    gpu.return %thread, %blocks, %block : index, index, index
  }

  // CHECK-LABEL: @known
  // CHECK-NOT: ntid
  // CHECK: nvvm.read.ptx.sreg.tid.x range <i32, 0, 96>
  // CHECK-NOT: ntid
  gpu.func @known() -> index attributes {known_block_size = array<i32: 96, 1, 1>} {
    %global = gpu.global_id x
    gpu.return %global : index
  }
}

// -----

gpu.module @shuffles {
  // CHECK-LABEL: @wide
  // CHECK: nvvm.shfl.sync bfly {{.*}} {return_value_and_is_valid} : i32
  // CHECK-COUNT-3: : i32 -> i32
  // CHECK-NOT: nvvm.shfl.sync
  gpu.func @wide(%x: i128, %i: i32) -> (i128, i1) {
    %moved, %valid = gpu.shuffle xor %x, %i, %i : i128
    gpu.return %moved, %valid : i128, i1
  }

  // CHECK-LABEL: @odd_vector
  // CHECK-COUNT-3: nvvm.shfl.sync down
  // CHECK-NOT: nvvm.shfl.sync
  gpu.func @odd_vector(%x: vector<3xf16>, %i: i32) -> vector<3xf16> {
    %moved, %valid = gpu.shuffle down %x, %i, %i : vector<3xf16>
    gpu.return %moved : vector<3xf16>
  }
}

// -----

// RUN: opt --pass-pipeline='builtin.module(gpu.module(lower-to{dialects=llvm,nvvm prefer=math-to-libdevice}))'

// CHECK: llvm.call @__nv_tanh(
gpu.module @vendor_maths {
  gpu.func @f(%x: f64) -> f64 {
    %y = math.tanh %x : f64
    gpu.return %y : f64
  }
}
