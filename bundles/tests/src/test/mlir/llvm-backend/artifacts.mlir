// REQUIRES: opt, llc
// RUN: run %S/compile.yaml
// RUN: run %S/compile.yaml --set nvidia=llvm --set amd=llvm | check IR

// CHECK: .version 7.8
// CHECK-NEXT: .target sm_90
// CHECK: .extern .shared .align 16 .b8 dynamic[];
// IR: target triple = "nvptx64-nvidia-cuda"
// IR: define ptx_kernel void @kernel
gpu.module @kernels [#nvvm.target<chip = "sm_90">] {
  llvm.mlir.global external @dynamic() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<0 x i8>
  llvm.func @kernel(%x: f32) attributes {nvvm.kernel} {
    %p = llvm.mlir.addressof @dynamic : !llvm.ptr<3>
    llvm.store %x, %p : f32, !llvm.ptr<3>
    llvm.return
  }
}

// -----

// The size of a workgroup comes from the hidden arguments, and the product is not fused with the sum.
// CHECK: .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
// CHECK: .amdhsa_code_object_version 6
// CHECK: v_mul_f32
// CHECK-NOT: v_fma
// CHECK: v_add_f32
// CHECK: .amdhsa_user_sgpr_dispatch_ptr 0
// CHECK: .amdhsa_float_denorm_mode_32 3
// CHECK: hidden_group_size_x
// IR: target triple = "amdgcn-amd-amdhsa"
// IR: define internal i64 @__ockl_get_local_size
gpu.module @kernels [#rocdl.target<chip = "gfx942">] {
  llvm.func @kernel(%p: !llvm.ptr<1>, %x: f32) attributes {rocdl.kernel} {
    %size = rocdl.workgroup.dim.x : i32
    %0 = llvm.uitofp %size : i32 to f32
    %1 = llvm.fmul %0, %x : f32
    %2 = llvm.fadd %1, %x : f32
    llvm.store %2, %p : f32, !llvm.ptr<1>
    llvm.return
  }
}

// -----

// CHECK: .amdhsa_code_object_version 4
// CHECK: .amdhsa_user_sgpr_dispatch_ptr 1
// IR: @llvm.amdgcn.dispatch.ptr()
gpu.module @kernels [#rocdl.target<chip = "gfx90a", abi = "400">] {
  llvm.func @kernel(%p: !llvm.ptr<1>) attributes {rocdl.kernel} {
    %count = rocdl.grid.dim.y : i64
    llvm.store %count, %p : i64, !llvm.ptr<1>
    llvm.return
  }
}

// -----

// CHECK: bar.sync
// IR: define internal void @wait() convergent {
// IR: define ptx_kernel void @kernel() {
gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
  llvm.func internal @wait() {
    nvvm.barrier0
    llvm.return
  }
  llvm.func @kernel() attributes {nvvm.kernel} {
    llvm.call @wait() : () -> ()
    llvm.return
  }
}
