// ROUNDTRIP

module {
  func.func @host(%arg0: index) {
    gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) workgroup(%arg13 : memref<32xi32, #gpu.address_space<workgroup>>) private(%arg14 : memref<2xi32, #gpu.address_space<private>>) {
      %0 = memref.load %arg13[%arg4] : memref<32xi32, #gpu.address_space<workgroup>>
      memref.store %0, %arg14[%arg5] : memref<2xi32, #gpu.address_space<private>>
      gpu.terminator
    }
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @scale(%arg0: f32) kernel {
      gpu.return
    }
  }
  func.func @launches(%arg0: index, %arg1: i64, %arg2: i32, %arg3: f32, %arg4: !llvm.ptr) {
    %0 = gpu.wait async
    %1 = gpu.launch async [%0] clusters(%arg17, %arg18, %arg19) in (%arg20 = %arg0, %arg21 = %arg0, %arg22 = %arg0) blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) dynamic_shared_memory_size %arg2 module(@m) function(@f) {
      gpu.printf "%d %d\0A", %arg18, %arg22 : index, index
      gpu.terminator
    }
    %2 = gpu.launch_func async [%0, %1] @kernels::@scale blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  dynamic_shared_memory_size %arg2 args(%arg3 : f32)
    gpu.launch_func <%arg4 : !llvm.ptr> @kernels::@scale clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i64 args(%arg3 : f32)
    gpu.wait [%2]
    return
  }
}

// -----

module {
  func.func @memory(%arg0: index, %arg1: f32, %arg2: memref<?xf32>, %arg3: memref<*xf32>, %arg4: i32) {
    gpu.set_default_device %arg4
    gpu.host_register %arg3 : memref<*xf32>
    %memref, %asyncToken = gpu.alloc async (%arg0) : memref<?xf32>
    %memref_0 = gpu.alloc  host_shared ()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
    %0 = gpu.memset async [%asyncToken] %memref, %arg1 : memref<?xf32>, f32
    gpu.memcpy [%0] %arg2, %memref : memref<?xf32>, memref<?xf32>
    gpu.dealloc  %memref : memref<?xf32>
    gpu.host_unregister %arg3 : memref<*xf32>
    return
  }
}

// -----

module {
  func.func @sparse(%arg0: index, %arg1: memref<?xindex>, %arg2: memref<?xf32>, %arg3: memref<?xi8>) {
    %spmat, %asyncToken = gpu.create_csr async %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    %dnTensor = gpu.create_dn_tensor  %arg2, %arg0, %arg0 : index, index into memref<?xf32>
    %bufferSzs:2, %asyncToken_0 = gpu.spmm_buffer_size async [%asyncToken] %spmat{ TRANSPOSE}, %dnTensor, %dnTensor : index, index into f32
    gpu.spmm  %spmat, %dnTensor{ CONJUGATE_TRANSPOSE}, %dnTensor, %arg3, %arg3 : memref<?xi8>, memref<?xi8> into f32
    %desc = gpu.spgemm_create_descr
    %bufferSzNew = gpu.spgemm_work_estimation_or_compute { COMPUTE} %spmat, %spmat, %spmat, %desc, %arg0, %arg3 : f32 into memref<?xi8>
    gpu.destroy_sp_mat  %spmat
    return
  }
}

// -----

module {
  func.func @lanes(%arg0: index, %arg1: vector<2xf32>, %arg2: f32, %arg3: i32) attributes {loops = #gpu.loop_dim_map<processor = thread_y, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>, space = #gpu.memory_space<private>} {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[32] args(%arg1 : vector<2xf32>) -> (vector<2xf32>) {
    ^bb0(%arg4: vector<64xf32>):
      gpu.yield %arg4 : vector<64xf32>
    }
    %rotateResult, %valid = gpu.rotate %arg2, 3, 8 : f32
    %1 = gpu.subgroup_broadcast %arg2,  specific_lane %arg3 : f32
    %cluster_block_id_y = gpu.cluster_block_id  y upper_bound 4
    scf.forall (%arg4, %arg5) in (%arg0, 4) {
    } {mapping = [#gpu.warp<linear_dim_1>, #gpu.mask<15>, #gpu.warp<linear_dim_0>]}
    scf.forall (%arg4) = (1) to (%arg0) step (2) {
    }
    return
  }
}
