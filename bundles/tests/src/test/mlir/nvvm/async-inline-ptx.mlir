// RUN: opt --convert-nvvm-to-llvm

llvm.func @inlined(%p: !llvm.ptr, %shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>, %n: i32, %x: i32, %y: i32, %h: i16, %mask: i16, %hint: i64, %on: i1) {
  // CHECK: "@$2 mbarrier.init.shared.b64 [$0], $1;", "r,r,b"
  nvvm.mbarrier.init %bar, %n, predicate = %on : !llvm.ptr<3>, i32, i1
  // CHECK: "@$2 mbarrier.arrive.expect_tx.b64 _, [$0], $1;", "l,r,b"
  nvvm.mbarrier.arrive.expect_tx %p, %n, predicate = %on : !llvm.ptr, i32, i1
  // CHECK: LAB_WAIT: {{.*}}mbarrier.try_wait.parity.shared.b64 P1, [$0], $1, $2;{{.*}}@P1 bra.uni DONE;{{.*}} LAB_WAIT;{{.*}}, "r,r,r"
  nvvm.mbarrier.try_wait.parity %bar, %x, %n : !llvm.ptr<3>, i32, i32
  // CHECK: "@$1 prefetch.tensormap [$0];", "l,b"
  nvvm.prefetch tensormap, %p, predicate = %on : !llvm.ptr, i1
  // CHECK: "@$4 cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [$0, {$2, $3} ], [$1];", "l,r,r,r,b"
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %shared, box[%x, %y], predicate = %on : !llvm.ptr, !llvm.ptr<3>
  // CHECK: "@$9 cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.im2col.multicast::cluster.L2::cache_hint [$0], [$1, {$2,$3,$4} ], [$5],{$6}, $7, $8;", "r,l,r,r,r,r,h,h,l,b"
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %p, %bar, box[%x, %y, %n] im2col[%h] multicast_mask = %mask l2_cache_hint = %hint predicate = %on {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @pair_of_blocks(%p: !llvm.ptr, %bar: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %x: i32, %on: i1) {
  // CHECK: bytes.cta_group::2 [$0]
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %p, %bar, box[%x] predicate = %on {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @left_for_intrinsics(%p: !llvm.ptr, %bar: !llvm.ptr<3>, %n: i32) {
  // CHECK-NOT: inline_asm
  // CHECK: nvvm.mbarrier.init
  nvvm.mbarrier.init %bar, %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: nvvm.prefetch
  nvvm.prefetch tensormap, %p : !llvm.ptr
  llvm.return
}
