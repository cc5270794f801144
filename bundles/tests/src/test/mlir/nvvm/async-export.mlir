// RUN: translate --mlir-to-llvmir

llvm.func @fences(%p: !llvm.ptr) {
  // CHECK: @llvm.nvvm.membar.cta()
  nvvm.memory.barrier #nvvm.mem_scope<cta>
  // CHECK: @llvm.nvvm.fence.sc.cluster()
  nvvm.memory.barrier #nvvm.mem_scope<cluster>
  // CHECK: @llvm.nvvm.membar.gl()
  nvvm.memory.barrier #nvvm.mem_scope<gpu>
  // CHECK: @llvm.nvvm.fence.sc.cluster()
  nvvm.fence.sc.cluster
  // CHECK: @llvm.nvvm.fence.mbarrier_init.release.cluster()
  nvvm.fence.mbarrier.init
  // CHECK: @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  // CHECK: @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  // CHECK: @llvm.nvvm.fence.proxy.alias()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
  // CHECK: @llvm.nvvm.fence.proxy.async.shared_cluster()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  %bytes = llvm.mlir.constant(128 : i32) : i32
  // CHECK: @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr %v0, i32 128)
  nvvm.fence.proxy.acquire #nvvm.mem_scope<sys> %p, %bytes
  // CHECK: @llvm.nvvm.fence.proxy.tensormap_generic.release.cta()
  nvvm.fence.proxy.release #nvvm.mem_scope<cta>
  llvm.return
}

// -----

llvm.func @clusters(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %n: i32, %answer: i128) {
  // CHECK: @llvm.nvvm.barrier.cluster.arrive.aligned()
  nvvm.cluster.arrive {aligned}
  // CHECK: @llvm.nvvm.barrier.cluster.arrive.relaxed()
  nvvm.cluster.arrive.relaxed
  // CHECK: @llvm.nvvm.barrier.cluster.wait()
  nvvm.cluster.wait
  // CHECK: @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %v1, i32 %v3)
  %a = nvvm.mapa %shared, %n : !llvm.ptr<3> -> !llvm.ptr<7>
  // CHECK: @llvm.nvvm.mapa(ptr %v0, i32 %v3)
  %b = nvvm.mapa %p, %n : !llvm.ptr -> !llvm.ptr
  // CHECK: @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3) %v1, ptr addrspace(3) %v2)
  nvvm.clusterlaunchcontrol.try.cancel multicast, %shared, %bar
  // CHECK: @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128 %v4)
  %c = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %answer : i1
  // CHECK: @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z(i128 %v4)
  %d = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_z, %answer : i32
  // CHECK: @llvm.nvvm.griddepcontrol.launch.dependents()
  nvvm.griddepcontrol launch_dependents
  // CHECK: @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 232)
  nvvm.setmaxregister increase 232
  llvm.return
}

// -----

llvm.func @barriers(%p: !llvm.ptr, %bar: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %n: i32, %x: i32, %wide: i64) {
  // CHECK: @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %v1, i32 %v3)
  nvvm.mbarrier.init %bar, %n : !llvm.ptr<3>, i32
  // CHECK: @llvm.nvvm.mbarrier.inval(ptr %v0)
  nvvm.mbarrier.inval %p : !llvm.ptr
  // CHECK: @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster(ptr addrspace(7) %v2, i32 %v3)
  nvvm.mbarrier.expect_tx %remote, %n {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  // CHECK: @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta(ptr addrspace(3) %v1, i32 %v3)
  nvvm.mbarrier.complete_tx %bar, %n : !llvm.ptr<3>, i32
  // CHECK: @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %{{v[0-9]+}})
  %a = nvvm.mbarrier.arrive %p : !llvm.ptr -> i64
  // CHECK: @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(ptr addrspace(3) %v1, i32 %v3)
  nvvm.mbarrier.arrive %bar, %n : !llvm.ptr<3>
  // CHECK: @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster(ptr addrspace(7) %v2, i32 1)
  nvvm.mbarrier.arrive_drop %remote {relaxed = true} : !llvm.ptr<7>
  // CHECK: @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) %v1, i32 %v3)
  %b = nvvm.mbarrier.arrive.nocomplete %bar, %n : !llvm.ptr<3>, i32 -> i64
  // CHECK: @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr %v0, i32 %v3)
  %c = nvvm.mbarrier.arrive_drop.nocomplete %p, %n : !llvm.ptr, i32 -> i64
  // CHECK: @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %v1, i32 %v3)
  %d = nvvm.mbarrier.arrive.expect_tx %bar, %n : !llvm.ptr<3>, i32 -> i64
  // CHECK: @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(ptr addrspace(7) %v2, i32 %v3)
  nvvm.mbarrier.arrive_drop.expect_tx %remote, %n : !llvm.ptr<7>, i32
  // CHECK: @llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta(ptr addrspace(3) %v1, i64 %v5)
  %e = nvvm.mbarrier.test.wait %bar, %wide : !llvm.ptr<3>, i64 -> i1
  // CHECK: @llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta(ptr addrspace(3) %{{v[0-9]+}}, i32 %v4, i32 %v3)
  %f = nvvm.mbarrier.try_wait %p, %x, %n {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr, i32, i32 -> i1
  // CHECK: @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %v1)
  nvvm.cp.async.mbarrier.arrive %bar {noinc = true} : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @copies(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %constant: !llvm.ptr<4>, %local: !llvm.ptr<5>, %remote: !llvm.ptr<7>, %n: i32, %mask: i16, %hint: i64, %wide: i64, %global: !llvm.ptr<1>) {
  // CHECK: @llvm.nvvm.cp.async.ca.shared.global.8.s(ptr addrspace(3) %v1, ptr addrspace(1) %v10, i32 %v6)
  nvvm.cp.async.shared.global %shared, %global, 8, cache = ca, %n : !llvm.ptr<3>, !llvm.ptr<1>, i32
  // CHECK: @llvm.nvvm.cp.async.commit.group()
  nvvm.cp.async.commit.group
  // CHECK: @llvm.nvvm.cp.async.wait.group(i32 2)
  nvvm.cp.async.wait.group 2
  // CHECK: @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %v5, ptr addrspace(3) %v2, ptr addrspace(1) %v10, i32 %v6, i16 %v7, i64 0, i1 true, i1 false)
  nvvm.cp.async.bulk.shared.cluster.global %remote, %global, %bar, %n multicast_mask = %mask : !llvm.ptr<7>, !llvm.ptr<1>
  // CHECK: @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) %v1, ptr addrspace(3) %v2, ptr addrspace(1) %v10, i32 %v6, i64 %v8, i1 true)
  nvvm.cp.async.bulk.shared.cluster.global %shared, %global, %bar, %n l2_cache_hint = %hint : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK: @llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask(ptr addrspace(1) %v10, ptr addrspace(3) %v1, i32 %v6, i64 %v8, i1 true, i16 %v7)
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %n l2_cache_hint = %hint byte_mask = %mask : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK: @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(ptr addrspace(7) %v5, ptr addrspace(3) %v2, ptr addrspace(3) %v1, i32 %v6)
  nvvm.cp.async.bulk.shared.cluster.shared.cta %remote, %shared, %bar, %n : !llvm.ptr<7>, !llvm.ptr<3>
  // CHECK: @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %v10, i32 %v6, i64 0, i1 false)
  nvvm.cp.async.bulk.prefetch %global, %n : !llvm.ptr<1>
  // CHECK: @llvm.nvvm.cp.async.bulk.commit.group()
  nvvm.cp.async.bulk.commit.group
  // CHECK: @llvm.nvvm.cp.async.bulk.wait.group.read(i32 1)
  nvvm.cp.async.bulk.wait_group 1 {read}
  // CHECK: @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %v1, i64 %v9, i64 0)
  nvvm.st.bulk %shared, size = %wide : !llvm.ptr<3>
  // CHECK: @llvm.nvvm.prefetchu.L1(ptr %v0)
  nvvm.prefetch level = L1 uniform, %p : !llvm.ptr
  // CHECK: @llvm.nvvm.prefetch.local.L2(ptr addrspace(5) %v4)
  nvvm.prefetch level = L2, %local : !llvm.ptr<5>
  // CHECK: @llvm.nvvm.prefetch.global.L2.evict.normal(ptr addrspace(1) %v10)
  nvvm.prefetch level = L2, evict_priority = evict_normal, %global : !llvm.ptr<1>
  // CHECK: @llvm.nvvm.prefetch.tensormap.p4(ptr addrspace(4) %v3)
  nvvm.prefetch tensormap, %constant : !llvm.ptr<4>
  // CHECK: @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) %{{v[0-9]+}})
  nvvm.prefetch tensormap in_param_space, %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @tensor_copies(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %n: i32, %x: i32, %y: i32, %h: i16, %mask: i16, %hint: i64) {
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(ptr addrspace(7) %v3, ptr addrspace(3) %v2, ptr %v0, i32 %v5, i32 %v6, i16 %v8, i64 0, i1 true, i1 false, i32 2)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %p, %bar, box[%x, %y] multicast_mask = %mask {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d(ptr addrspace(3) %v1, ptr addrspace(3) %v2, ptr %v0, i32 %v5, i32 %v6, i32 %v4, i16 %v7, i64 %v9, i1 true)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %p, %bar, box[%x, %y, %n] im2col[%h] l2_cache_hint = %hint {isCTAOnly = true, mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(ptr addrspace(3) %v1, ptr %v0, i32 %v5, i32 %v6, i32 %v6, i32 %v6, i32 %v6, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %shared, box[%x, %y, %y, %y, %y] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d(ptr %v0, i32 %v5, i32 %v6, i32 %v4, i16 %v7, i16 %v7, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%x, %y, %n] im2col[%h, %h] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.1d(ptr addrspace(3) %v1, ptr %v0, i32 %v5, i64 %v9, i1 true)
  nvvm.cp.async.bulk.tensor.reduce %p, %shared, box[%x] l2_cache_hint = %hint {redKind = #nvvm.tma_redux_kind<min>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @tensor_memory(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %tensor: !llvm.ptr<6>, %n: i32, %mask: i16, %desc: i64, %v2: vector<2xi32>) {
  // CHECK: @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) %v1, i32 %v3)
  nvvm.tcgen05.alloc %shared, %n {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
  // CHECK: @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %v2, i32 %v3)
  nvvm.tcgen05.dealloc %tensor, %n : !llvm.ptr<6>, i32
  // CHECK: @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1()
  nvvm.tcgen05.relinquish_alloc_permit
  // CHECK: @llvm.nvvm.tcgen05.fence.after.thread.sync()
  nvvm.tcgen05.fence #nvvm.tcgen05_fence<after>
  // CHECK: @llvm.nvvm.tcgen05.wait.st()
  nvvm.tcgen05.wait #nvvm.tcgen05_wait<store>
  // CHECK: @llvm.nvvm.tcgen05.commit.mc.cg1(ptr %v0, i16 %v4)
  nvvm.tcgen05.commit %p, multicast_mask = %mask : !llvm.ptr, i16
  // CHECK: @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) %v2)
  nvvm.tcgen05.shift %tensor : !llvm.ptr<6>
  // CHECK: @llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1(ptr addrspace(6) %v2, i64 %v5)
  nvvm.tcgen05.cp %tensor, %desc {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx4>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b4x16_p64>}
  // CHECK: @llvm.nvvm.tcgen05.ld.16x256b.x2(ptr addrspace(6) %v2, i1 true)
  %a = nvvm.tcgen05.ld %tensor pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<8xi32>
  %apart = llvm.mlir.constant(16 : i64) : i64
  // CHECK: @llvm.nvvm.tcgen05.st.16x32bx2.x2(ptr addrspace(6) %v2, i64 16, <2 x i32> %v6, i1 true)
  nvvm.tcgen05.st %tensor, %v2, %apart unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @products(%tensor: !llvm.ptr<6>, %n: i32, %hint: i64, %wide: i64, %desc: i64, %on: i1, %v8: vector<8xi32>) {
  %scale = llvm.mlir.constant(3 : i64) : i64
  // CHECK: @llvm.nvvm.tcgen05.mma.shared.scale_d(ptr addrspace(6) %v0, i64 %v4, i64 %v3, i32 %v1, i1 %v5, i64 3, i32 0, i32 1, i32 0)
  nvvm.tcgen05.mma %tensor, %desc, %wide, %n, %on scale = %scale {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  // CHECK: @llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift(ptr addrspace(6) %v0, ptr addrspace(6) %v0, i64 %v3, i32 %v1, i1 %v5, ptr addrspace(6) %v0, <8 x i32> %v6, i32 3, i32 0)
  nvvm.tcgen05.mma.sp %tensor, %tensor, %wide, %n, %on, %tensor mask = %v8 {aShift, kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, vector<8xi32>)
  // CHECK: @llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %v0, i64 %v4, i64 %v3, i32 %v1, i1 %v5, ptr addrspace(6) %v0, ptr addrspace(6) %v0, i32 1, i32 0)
  nvvm.tcgen05.mma.block_scale %tensor, %desc, %wide, %n, %on, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4nvf4>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK: @llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale(ptr addrspace(6) %v0, ptr addrspace(6) %v0, i64 %v3, i32 %v1, i1 %v5, ptr addrspace(6) %v0, ptr addrspace(6) %v0, ptr addrspace(6) %v0, i32 1, i32 2)
  nvvm.tcgen05.mma.sp.block_scale %tensor, %tensor, %wide, %n, %on, %tensor, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4>, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK: @llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask(ptr addrspace(6) %v0, i64 %v4, i64 %v3, i32 %v1, i1 %v5, i64 %v2, i32 1, i32 3, i32 0)
  nvvm.tcgen05.mma.ws %tensor, %desc, %wide, %n, %on, %hint {kind = #nvvm.tcgen05_mma_kind<tf32>, collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b3>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  // CHECK: @llvm.nvvm.tcgen05.mma.ws.sp.tensor(ptr addrspace(6) %v0, ptr addrspace(6) %v0, i64 %v3, i32 %v1, i1 %v5, ptr addrspace(6) %v0, i32 0, i32 0, i32 1)
  nvvm.tcgen05.mma.ws.sp %tensor, %tensor, %wide, %n, %on, %tensor {kind = #nvvm.tcgen05_mma_kind<f16>, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// -----

// Each field is cut to its width, and lands in its place beside the version.
// RUN: translate --mlir-to-llvmir | opt-22 -S -passes=instsimplify
// CHECK: ret i64 4618511799497654273
llvm.func @descriptor() -> i64 {
  %start = llvm.mlir.constant(0x4001 : i32) : i32
  %leading = llvm.mlir.constant(2 : i32) : i32
  %stride = llvm.mlir.constant(3 : i32) : i32
  %base = llvm.mlir.constant(12 : i8) : i8
  %absolute = llvm.mlir.constant(true) : i1
  %swizzle = llvm.mlir.constant(2 : i8) : i8
  %bits = nvvm.tcgen05.mma_smem_desc(%start, %leading, %stride, %base, %absolute, %swizzle) : (i32, i32, i32, i8, i1, i8) -> i64
  llvm.return %bits : i64
}

// -----

llvm.func @other_spaces(%remote: !llvm.ptr<7>) {
  // CHECK: %[[CAST:.*]] = addrspacecast ptr addrspace(7) %v0 to ptr
  // CHECK: @llvm.nvvm.tcgen05.commit.cg1(ptr %[[CAST]])
  nvvm.tcgen05.commit %remote : !llvm.ptr<7>
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %n: i32) {
  // expected-error@+1 {{needs a constant for its size}}
  nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %p, %n
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr) {
  %bytes = llvm.mlir.constant(64 : i32) : i32
  // expected-error@+1 {{needs 128 for its size, but has 64}}
  nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %p, %bytes
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %wide: i64) {
  // expected-error@+1 {{needs a constant for its offset}}
  %a = nvvm.tcgen05.ld %tensor, %wide {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %desc: i64, %on: i1) {
  %scale = llvm.mlir.constant(16 : i64) : i64
  // expected-error@+1 {{needs 0 to 15 for its scale}}
  nvvm.tcgen05.mma %tensor, %desc, %wide, %n, %on scale = %scale {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %hint: i64, %wide: i64, %desc: i64, %on: i1) {
  // expected-error@+1 {{can scale D only for}}
  nvvm.tcgen05.mma %tensor, %desc, %wide, %n, %on scale = %hint {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @refused(%bar: !llvm.ptr<3>, %n: i32, %on: i1) {
  // expected-error@+1 {{run convert-nvvm-to-llvm first}}
  nvvm.mbarrier.init %bar, %n, predicate = %on : !llvm.ptr<3>, i32, i1
  llvm.return
}
