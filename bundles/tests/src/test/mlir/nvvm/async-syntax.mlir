// ROUNDTRIP

llvm.func @fences(%arg0: !llvm.ptr) {
  nvvm.memory.barrier <cta>
  nvvm.memory.barrier <cluster>
  nvvm.memory.barrier <gpu>
  nvvm.fence.sc.cluster
  nvvm.fence.mbarrier.init
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  %0 = llvm.mlir.constant(128 : i32) : i32
  nvvm.fence.proxy.acquire <sys> %arg0, %0
  nvvm.fence.proxy.release <cta>
  llvm.return
}

// -----

llvm.func @clusters(%arg0: !llvm.ptr, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<3>, %arg3: i32, %arg4: i128) {
  nvvm.cluster.arrive {aligned}
  nvvm.cluster.arrive.relaxed
  nvvm.cluster.wait
  %0 = nvvm.mapa %arg1, %arg3 : !llvm.ptr<3> -> !llvm.ptr<7>
  %1 = nvvm.mapa %arg0, %arg3 : !llvm.ptr -> !llvm.ptr
  nvvm.clusterlaunchcontrol.try.cancel multicast, %arg1, %arg2
  %2 = nvvm.clusterlaunchcontrol.query.cancel query =  is_canceled, %arg4 : i1
  %3 = nvvm.clusterlaunchcontrol.query.cancel query =  get_first_cta_id_z, %arg4 : i32
  nvvm.griddepcontrol  launch_dependents
  nvvm.setmaxregister  increase 232
  llvm.return
}

// -----

llvm.func @barriers(%arg0: !llvm.ptr, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<7>, %arg3: i32, %arg4: i32, %arg5: i64) {
  nvvm.mbarrier.init %arg1, %arg3 : !llvm.ptr<3>, i32
  nvvm.mbarrier.inval %arg0 : !llvm.ptr
  nvvm.mbarrier.expect_tx %arg2, %arg3 {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  nvvm.mbarrier.complete_tx %arg1, %arg3 : !llvm.ptr<3>, i32
  %0 = nvvm.mbarrier.arrive %arg0 : !llvm.ptr -> i64
  nvvm.mbarrier.arrive %arg1, %arg3 : !llvm.ptr<3>
  nvvm.mbarrier.arrive_drop %arg2 {relaxed = true} : !llvm.ptr<7>
  %1 = nvvm.mbarrier.arrive.nocomplete %arg1, %arg3 : !llvm.ptr<3>, i32 -> i64
  %2 = nvvm.mbarrier.arrive_drop.nocomplete %arg0, %arg3 : !llvm.ptr, i32 -> i64
  %3 = nvvm.mbarrier.arrive.expect_tx %arg1, %arg3 : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.arrive_drop.expect_tx %arg2, %arg3 : !llvm.ptr<7>, i32
  %4 = nvvm.mbarrier.test.wait %arg1, %arg5 : !llvm.ptr<3>, i64 -> i1
  %5 = nvvm.mbarrier.try_wait %arg0, %arg4, %arg3 {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr, i32, i32 -> i1
  nvvm.cp.async.mbarrier.arrive %arg1 {noinc = true} : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @copies(%arg0: !llvm.ptr, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<3>, %arg3: !llvm.ptr<4>, %arg4: !llvm.ptr<5>, %arg5: !llvm.ptr<7>, %arg6: i32, %arg7: i16, %arg8: i64, %arg9: i64, %arg10: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %arg1, %arg10, 8, cache =  ca, %arg6 : !llvm.ptr<3>, !llvm.ptr<1>, i32
  nvvm.cp.async.commit.group
  nvvm.cp.async.wait.group 2
  nvvm.cp.async.bulk.shared.cluster.global %arg5, %arg10, %arg2, %arg6 multicast_mask = %arg7 : !llvm.ptr<7>, <1>
  nvvm.cp.async.bulk.shared.cluster.global %arg1, %arg10, %arg2, %arg6 l2_cache_hint = %arg8 : !llvm.ptr<3>, <1>
  nvvm.cp.async.bulk.global.shared.cta %arg10, %arg1, %arg6 l2_cache_hint = %arg8 byte_mask = %arg7 : <1>, <3>
  nvvm.cp.async.bulk.shared.cluster.shared.cta %arg5, %arg1, %arg2, %arg6 : <7>, <3>
  nvvm.cp.async.bulk.prefetch %arg10, %arg6 : <1>
  nvvm.cp.async.bulk.commit.group
  nvvm.cp.async.bulk.wait_group 1 {read}
  nvvm.st.bulk %arg1, size = %arg9 : !llvm.ptr<3>
  nvvm.prefetch level =  L1 uniform, %arg0 : !llvm.ptr
  nvvm.prefetch level =  L2, %arg4 : !llvm.ptr<5>
  nvvm.prefetch level =  L2, evict_priority =  evict_normal, %arg10 : !llvm.ptr<1>
  nvvm.prefetch tensormap, %arg3 : !llvm.ptr<4>
  nvvm.prefetch tensormap in_param_space, %arg0 : !llvm.ptr
  llvm.return
}

// -----

llvm.func @tensor_copies(%arg0: !llvm.ptr, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<3>, %arg3: !llvm.ptr<7>, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i16, %arg8: i16, %arg9: i64) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %arg3, %arg0, %arg2, box[%arg5, %arg6] multicast_mask = %arg8 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %arg1, %arg0, %arg2, box[%arg5, %arg6, %arg4] im2col[%arg7] l2_cache_hint = %arg9 {isCTAOnly = true, mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.global.shared.cta %arg0, %arg1, box[%arg5, %arg6, %arg6, %arg6, %arg6] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, <3>
  nvvm.cp.async.bulk.tensor.prefetch %arg0, box[%arg5, %arg6, %arg4] im2col[%arg7, %arg7] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.reduce %arg0, %arg1, box[%arg5] l2_cache_hint = %arg9 {redKind = #nvvm.tma_redux_kind<min>} : !llvm.ptr, <3>
  llvm.return
}

// -----

llvm.func @tensor_memory(%arg0: !llvm.ptr, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<6>, %arg3: i32, %arg4: i16, %arg5: i64, %arg6: vector<2xi32>) {
  nvvm.tcgen05.alloc %arg1, %arg3 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
  nvvm.tcgen05.dealloc %arg2, %arg3 : !llvm.ptr<6>, i32
  nvvm.tcgen05.relinquish_alloc_permit
  nvvm.tcgen05.fence <after>
  nvvm.tcgen05.wait <store>
  nvvm.tcgen05.commit %arg0, multicast_mask = %arg4 : !llvm.ptr, i16
  nvvm.tcgen05.shift %arg2 : !llvm.ptr<6>
  nvvm.tcgen05.cp %arg2, %arg5 {multicast = #nvvm.tcgen05_cp_multicast<warpx4>, shape = #nvvm.tcgen05_cp_shape<shape_32x128b>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b4x16_p64>}
  %0 = nvvm.tcgen05.ld %arg2 pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<8xi32>
  %1 = llvm.mlir.constant(16 : i64) : i64
  nvvm.tcgen05.st %arg2, %arg6, %1 unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @products(%arg0: !llvm.ptr<6>, %arg1: i32, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i1, %arg6: vector<8xi32>) {
  %0 = llvm.mlir.constant(3 : i64) : i64
  nvvm.tcgen05.mma %arg0, %arg4, %arg3, %arg1, %arg5 scale = %0 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  nvvm.tcgen05.mma.sp %arg0, %arg0, %arg3, %arg1, %arg5, %arg0 mask = %arg6 {aShift, ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<i8>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, vector<8xi32>)
  nvvm.tcgen05.mma.block_scale %arg0, %arg4, %arg3, %arg1, %arg5, %arg0, %arg0 {blockScale = #nvvm.tcgen05_mma_block_scale<block16>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf4nvf4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  nvvm.tcgen05.mma.sp.block_scale %arg0, %arg0, %arg3, %arg1, %arg5, %arg0, %arg0, %arg0 {collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf4>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  nvvm.tcgen05.mma.ws %arg0, %arg4, %arg3, %arg1, %arg5, %arg2 {collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b3>, kind = #nvvm.tcgen05_mma_kind<tf32>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  nvvm.tcgen05.mma.ws.sp %arg0, %arg0, %arg3, %arg1, %arg5, %arg0 {collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @predicated(%arg0: !llvm.ptr, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<3>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i16, %arg7: i16, %arg8: i64, %arg9: i1) {
  nvvm.mbarrier.init %arg2, %arg3, predicate = %arg9 : !llvm.ptr<3>, i32, i1
  nvvm.mbarrier.arrive.expect_tx %arg0, %arg3, predicate = %arg9 : !llvm.ptr, i32, i1
  nvvm.mbarrier.try_wait.parity %arg2, %arg4, %arg3 : !llvm.ptr<3>, i32, i32
  nvvm.prefetch tensormap, %arg0, predicate = %arg9 : !llvm.ptr, i1
  nvvm.cp.async.bulk.tensor.global.shared.cta %arg0, %arg1, box[%arg4, %arg5], predicate = %arg9 : !llvm.ptr, <3>
  nvvm.cp.async.bulk.tensor.shared.cluster.global %arg1, %arg0, %arg2, box[%arg4, %arg5, %arg3] im2col[%arg6] multicast_mask = %arg7 l2_cache_hint = %arg8 predicate = %arg9 {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @descriptor(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1, %arg4: i8) {
  %0 = nvvm.tcgen05.mma_smem_desc(%arg0, %arg1, %arg2, %arg4, %arg3, %arg4) : (i32, i32, i32, i8, i1, i8) -> i64
  llvm.return
}
