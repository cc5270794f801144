// RUN: opt

llvm.func @refused() {
  // expected-error@+1 {{needs the order 'acquire' or 'release'}}
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<sc>}
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{from the 'generic' proxy to 'async'}}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>, toProxy = #nvvm.proxy_kind<alias>}
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{from the 'generic' proxy to 'tensormap'}}
  nvvm.fence.proxy.release #nvvm.mem_scope<cta> from_proxy = #nvvm.proxy_kind<async>
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %n: i32) {
  // expected-error@+1 {{from the 'generic' proxy to 'tensormap'}}
  nvvm.fence.proxy.acquire #nvvm.mem_scope<cta> %p, %n to_proxy = #nvvm.proxy_kind<async>
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{cannot be 'generic'}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<generic>}
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{cannot order tensor maps}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<tensormap>}
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{needs a 'space'}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{takes none otherwise}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async>, space = #nvvm.shared_space<cta>}
  llvm.return
}

// -----

llvm.func @refused(%bar: !llvm.ptr<3>, %n: i32) {
  // expected-error@+1 {{needs the scope 'cta' or 'cluster'}}
  nvvm.mbarrier.expect_tx %bar, %n {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @refused(%remote: !llvm.ptr<7>) {
  // expected-error@+1 {{gives no result}}
  %a = nvvm.mbarrier.arrive %remote : !llvm.ptr<7> -> i64
  llvm.return
}

// -----

llvm.func @refused(%bar: !llvm.ptr<3>, %n: i32, %on: i1) {
  // expected-error@+1 {{a predicate or a result}}
  %a = nvvm.mbarrier.arrive.expect_tx %bar, %n, predicate = %on : !llvm.ptr<3>, i32, i1 -> i64
  llvm.return
}

// -----

llvm.func @refused(%bar: !llvm.ptr<3>, %n: i32, %on: i1) {
  // expected-error@+1 {{takes a predicate only}}
  nvvm.mbarrier.arrive.expect_tx %bar, %n, predicate = %on {relaxed = true} : !llvm.ptr<3>, i32, i1
  llvm.return
}

// -----

llvm.func @refused(%shared: !llvm.ptr<3>, %n: i32) {
  // expected-error@+1 {{!llvm.ptr<7>}}
  %a = nvvm.mapa %shared, %n : !llvm.ptr<3> -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%answer: i128) {
  // expected-error@+1 {{i1}}
  %a = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %answer : i32
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{needs a multiple of 8 from 24 to 256}}
  nvvm.setmaxregister decrease 36
  llvm.return
}

// -----

llvm.func @refused() {
  // expected-error@+1 {{needs a multiple of 8 from 24 to 256}}
  nvvm.setmaxregister increase 264
  llvm.return
}

// -----

llvm.func @refused(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // expected-error@+1 {{copies 4, 8 or 16 bytes}}
  nvvm.cp.async.shared.global %shared, %global, 12, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @refused(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // expected-error@+1 {{needs the cache 'ca' or 'cg'}}
  nvvm.cp.async.shared.global %shared, %global, 16, cache = cv : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @refused(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // expected-error@+1 {{only for 16 bytes}}
  nvvm.cp.async.shared.global %shared, %global, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @refused(%shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %n: i32, %mask: i16, %global: !llvm.ptr<1>) {
  // expected-error@+1 {{can multicast only}}
  nvvm.cp.async.bulk.shared.cluster.global %shared, %global, %bar, %n multicast_mask = %mask : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @refused(%shared: !llvm.ptr<3>, %wide: i64) {
  // expected-error@+1 {{can fill only with 0}}
  nvvm.st.bulk %shared, size = %wide, init = 1 : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr) {
  // expected-error@+1 {{needs either a cache level or 'tensormap'}}
  nvvm.prefetch %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr) {
  // expected-error@+1 {{takes no eviction priority}}
  nvvm.prefetch tensormap, evict_priority = evict_last, %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%global: !llvm.ptr<1>) {
  // expected-error@+1 {{needs a generic or constant pointer}}
  nvvm.prefetch tensormap, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @refused(%constant: !llvm.ptr<4>) {
  // expected-error@+1 {{needs a generic pointer for 'in_param_space'}}
  nvvm.prefetch tensormap in_param_space, %constant : !llvm.ptr<4>
  llvm.return
}

// -----

llvm.func @refused(%constant: !llvm.ptr<4>) {
  // expected-error@+1 {{needs a generic, global or local pointer}}
  nvvm.prefetch level = L1, %constant : !llvm.ptr<4>
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %on: i1) {
  // expected-error@+1 {{takes a predicate only for a tensor map}}
  nvvm.prefetch level = L1, %p, predicate = %on : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr) {
  // expected-error@+1 {{needs level L1}}
  nvvm.prefetch level = L2 uniform, %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%global: !llvm.ptr<1>) {
  // expected-error@+1 {{needs level L2}}
  nvvm.prefetch level = L1, evict_priority = evict_last, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @refused(%global: !llvm.ptr<1>) {
  // expected-error@+1 {{needs the priority}}
  nvvm.prefetch level = L2, evict_priority = evict_first, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %bar: !llvm.ptr<3>, %remote: !llvm.ptr<7>) {
  // expected-error@+1 {{needs 1 to 5 coordinates}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %p, %bar, box[] : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %bar: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %n: i32, %x: i32, %y: i32) {
  // expected-error@+1 {{needs 1 im2col offsets}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %p, %bar, box[%x, %y, %n] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %x: i32) {
  // expected-error@+1 {{needs a destination of}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %p, %bar, box[%x] : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %x: i32, %mask: i16) {
  // expected-error@+1 {{takes neither a multicast mask}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %p, %bar, box[%x] multicast_mask = %mask {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %x: i32, %on: i1) {
  // expected-error@+1 {{takes a predicate only}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %p, %bar, box[%x] predicate = %on {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %x: i32, %y: i32) {
  // expected-error@+1 {{needs 5 coordinates}}
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%x, %y] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %x: i32, %y: i32) {
  // expected-error@+1 {{needs 3 to 5 coordinates}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %shared, box[%x, %y] {mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %x: i32, %hint: i64, %on: i1) {
  // expected-error@+1 {{without a cache hint}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %shared, box[%x] l2_cache_hint = %hint, predicate = %on : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @refused(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %x: i32) {
  // expected-error@+1 {{has no mode 'tile_scatter4'}}
  nvvm.cp.async.bulk.tensor.reduce %p, %shared, box[%x] {redKind = #nvvm.tma_redux_kind<or>, mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %desc: i64) {
  // expected-error@+1 {{needs the multicast 'warpx2_01_23' or}}
  nvvm.tcgen05.cp %tensor, %desc {shape = #nvvm.tcgen05_cp_shape<shape_64x128b>}
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>) {
  // expected-error@+1 {{needs an offset}}
  %a = nvvm.tcgen05.ld %tensor {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64) {
  // expected-error@+1 {{takes none for other shapes}}
  nvvm.tcgen05.st %tensor, %n, %wide {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %v2: vector<2xi32>) {
  // expected-error@+1 {{moves at least 4 registers}}
  nvvm.tcgen05.st %tensor, %v2 {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %desc: i64, %on: i1, %v8: vector<8xi32>) {
  // expected-error@+1 {{needs a mask of vector<4xi32>}}
  nvvm.tcgen05.mma %tensor, %desc, %wide, %n, %on mask = %v8 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, vector<8xi32>)
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %desc: i64, %on: i1) {
  // expected-error@+1 {{can shift A only in tensor memory}}
  nvvm.tcgen05.mma %tensor, %desc, %wide, %n, %on {aShift, kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %on: i1) {
  // expected-error@+1 {{cannot shift A}}
  nvvm.tcgen05.mma.sp %tensor, %tensor, %wide, %n, %on, %tensor {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<use>, kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %desc: i64, %on: i1) {
  // expected-error@+1 {{needs a 'blockScale'}}
  nvvm.tcgen05.mma.block_scale %tensor, %desc, %wide, %n, %on, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %desc: i64, %on: i1) {
  // expected-error@+1 {{has 'block16' only}}
  nvvm.tcgen05.mma.block_scale %tensor, %desc, %wide, %n, %on, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}
