// RUN: opt

gpu.module @lacking [#nvvm.target<chip = "sm_75">] {
  llvm.func @refused(%bar: !llvm.ptr<3>) {
    // expected-error@+1 {{sm_75}}
    nvvm.mbarrier.inval %bar : !llvm.ptr<3>
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_80">] {
  llvm.func @refused(%bar: !llvm.ptr<3>, %n: i32) {
    // expected-error@+1 {{sm_80}}
    nvvm.mbarrier.arrive %bar, %n : !llvm.ptr<3>
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_80">] {
  llvm.func @refused(%bar: !llvm.ptr<3>, %n: i32) {
    // expected-error@+1 {{sm_80}}
    %a = nvvm.mbarrier.test.wait %bar, %n {relaxed = true} : !llvm.ptr<3>, i32 -> i1
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_89">] {
  llvm.func @refused() {
    // expected-error@+1 {{sm_89}}
    nvvm.memory.barrier #nvvm.mem_scope<cluster>
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_90">] {
  llvm.func @refused() {
    // expected-error@+1 {{sm_90}}
    nvvm.setmaxregister decrease 40
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_90a">] {
  llvm.func @refused(%shared: !llvm.ptr<3>, %n: i32, %mask: i16, %global: !llvm.ptr<1>) {
    // expected-error@+1 {{sm_90a}}
    nvvm.cp.async.bulk.global.shared.cta %global, %shared, %n byte_mask = %mask : !llvm.ptr<1>, !llvm.ptr<3>
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_90a">] {
  llvm.func @refused(%p: !llvm.ptr, %bar: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %x: i32) {
    // expected-error@+1 {{sm_90a}}
    nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %p, %bar, box[%x] {group = #nvvm.cta_group<cta_1>} : !llvm.ptr<7>, !llvm.ptr
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_100">] {
  llvm.func @refused(%shared: !llvm.ptr<3>, %bar: !llvm.ptr<3>) {
    // expected-error@+1 {{sm_100}}
    nvvm.clusterlaunchcontrol.try.cancel multicast, %shared, %bar
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_120a">] {
  llvm.func @refused() {
    // expected-error@+1 {{sm_120a}}
    nvvm.tcgen05.relinquish_alloc_permit
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_100f">] {
  llvm.func @refused(%tensor: !llvm.ptr<6>) {
    // expected-error@+1 {{sm_100f}}
    nvvm.tcgen05.shift %tensor : !llvm.ptr<6>
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_103a">] {
  llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %desc: i64, %on: i1) {
    // expected-error@+1 {{sm_103a}}
    nvvm.tcgen05.mma.ws %tensor, %desc, %wide, %n, %on {kind = #nvvm.tcgen05_mma_kind<i8>} : (!llvm.ptr<6>, i64, i64, i32, i1)
    llvm.return
  }
}

// -----

gpu.module @lacking [#nvvm.target<chip = "sm_110a">] {
  llvm.func @refused(%tensor: !llvm.ptr<6>, %n: i32, %hint: i64, %wide: i64, %desc: i64, %on: i1) {
    // expected-error@+1 {{sm_110a}}
    nvvm.tcgen05.mma %tensor, %desc, %wide, %n, %on scale = %hint {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_80
// REQUIRES: opt, llc
// CHECK: .version 7.0
gpu.module @lowest_ptx {
  llvm.func @kernel(%bar: !llvm.ptr<3>) attributes {nvvm.kernel} {
    nvvm.mbarrier.arrive %bar : !llvm.ptr<3>
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_80
// REQUIRES: opt, llc
// CHECK: .version 7.1
gpu.module @lowest_ptx {
  llvm.func @kernel(%bar: !llvm.ptr<3>, %n: i32) attributes {nvvm.kernel} {
    %a = nvvm.mbarrier.test.wait %bar, %n : !llvm.ptr<3>, i32 -> i1
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_90
// REQUIRES: opt, llc
// CHECK: .version 8.0
gpu.module @lowest_ptx {
  llvm.func @kernel(%bar: !llvm.ptr<3>, %n: i32) attributes {nvvm.kernel} {
    nvvm.mbarrier.arrive %bar, %n : !llvm.ptr<3>
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_90
// REQUIRES: opt, llc
// CHECK: .version 8.3
gpu.module @lowest_ptx {
  llvm.func @kernel() attributes {nvvm.kernel} {
    nvvm.fence.proxy.release #nvvm.mem_scope<gpu>
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_90
// REQUIRES: opt, llc
// CHECK: .version 8.6
gpu.module @lowest_ptx {
  llvm.func @kernel(%bar: !llvm.ptr<3>) attributes {nvvm.kernel} {
    nvvm.mbarrier.arrive %bar {relaxed = true} : !llvm.ptr<3>
    llvm.return
  }
}

// -----

// RUN: run nvvm-llvm --set chip=sm_100a
// REQUIRES: opt, llc
// CHECK: .version 8.8
gpu.module @lowest_ptx {
  llvm.func @kernel(%tensor: !llvm.ptr<6>, %n: i32, %wide: i64, %desc: i64, %on: i1) attributes {nvvm.kernel} {
    nvvm.tcgen05.mma.block_scale %tensor, %desc, %wide, %n, %on, %tensor, %tensor {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
    llvm.return
  }
}
