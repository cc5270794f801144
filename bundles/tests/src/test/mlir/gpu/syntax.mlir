// ROUNDTRIP

gpu.module @empty {
}
gpu.module @chosen<#gpu.select_object<1 : i64>> [#nvvm.target<chip = "sm_80">, #rocdl.target] attributes {note = "two"} {
}

// -----

gpu.module @functions {
  gpu.func @helper(%arg0: f32 {llvm.noundef}) -> (f32, f32) {
    gpu.return %arg0, %arg0 : f32, f32
  }
  gpu.func @tiles(%arg0: memref<8xf32>) workgroup(%arg1 : memref<32xf32, #gpu.address_space<workgroup>> {llvm.align = 64 : i64}, %arg2 : memref<4xi8, 3>) private(%arg3 : memref<2xf32, #gpu.address_space<private>>) kernel attributes {known_block_size = array<i32: 32, 2, 1>, known_grid_size = array<i32: 8, 1, 1>} {
    %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.return
  }
}

// -----

gpu.module @threads {
  gpu.func @places() {
    %thread_id_x = gpu.thread_id  x
    %block_id_y = gpu.block_id  y upper_bound 16
    %block_dim_z = gpu.block_dim  z
    %grid_dim_x = gpu.grid_dim  x
    %global_id_y = gpu.global_id  y
    %0 = gpu.lane_id upper_bound 32
    %1 = gpu.subgroup_id : index
    %2 = gpu.subgroup_size upper_bound 64 : index
    %3 = gpu.num_subgroups : index
    gpu.barrier
    gpu.return
  }
  gpu.func @together(%arg0: f32, %arg1: vector<4xf16>, %arg2: i32) {
    %shuffleResult, %valid = gpu.shuffle  up %arg0, %arg2, %arg2 : f32
    %shuffleResult_0, %valid_1 = gpu.shuffle  idx %arg1, %arg2, %arg2 : vector<4xf16>
    %0 = gpu.all_reduce  maximumf %arg0 uniform {
    } : (f32) -> f32
    %1 = gpu.all_reduce  %arg2 {
    ^bb0(%arg3: i32, %arg4: i32):
      gpu.yield %arg3 : i32
    } : (i32) -> i32
    %2 = gpu.subgroup_reduce  add %arg1 : (vector<4xf16>) -> vector<4xf16>
    %3 = gpu.subgroup_reduce  xor %arg2 uniform cluster(size = 4) : (i32) -> i32
    %4 = gpu.subgroup_reduce  minui %arg2 cluster(size = 4, stride = 2) : (i32) -> i32
    gpu.return
  }
}

// -----

gpu.binary @plain  [#gpu.object<#nvvm.target, "\00\FF">]
gpu.binary @rich <#gpu.select_object<#rocdl.target>> [#gpu.object<#nvvm.target, assembly = "text">, #gpu.object<#rocdl.target, properties = {O = 3 : i64}, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), metadata = {vgprs = 8 : i64}>, #gpu.kernel_metadata<"b", () -> ()>]>, bin = "code">]
