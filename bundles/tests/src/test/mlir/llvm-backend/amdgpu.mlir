// REQUIRES: opt, llc, ld.lld
// RUN: opt --compile-amdgpu=format=binary

// The extents of the launch need no device library, and a stack slot goes to private memory.
// CHECK: gpu.binary @kernels
// CHECK-SAME: bin = "\7FELF
// CHECK-SAME: amdgcn-amd-amdhsa--gfx942
// CHECK-SAME: extents.kd
gpu.module @kernels [#rocdl.target<O = 3, chip = "gfx942">] {
  llvm.func @extents(%p: !llvm.ptr) attributes {rocdl.kernel} {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    %size = rocdl.workgroup.dim.y : i32
    %count = rocdl.grid.dim.z : i32
    %0 = llvm.mul %size, %count : i32
    llvm.store volatile %0, %slot : i32, !llvm.ptr
    llvm.store %0, %p : i32, !llvm.ptr
    llvm.return
  }
}

// -----

gpu.module @kernels [#rocdl.target<chip = "gfx942">] {
  llvm.mlir.global external @elsewhere() {addr_space = 1 : i32} : i32
  llvm.mlir.global external @dynamic() {addr_space = 3 : i32} : !llvm.array<0 x i8>
  llvm.func @kernel() attributes {rocdl.kernel} {
    %shared = llvm.mlir.addressof @dynamic : !llvm.ptr<3>
    // expected-error@+1 {{uses @elsewhere}}
    %p = llvm.mlir.addressof @elsewhere : !llvm.ptr<1>
    %0 = llvm.load %p : !llvm.ptr<1> -> i32
    llvm.store %0, %shared : i32, !llvm.ptr<3>
    llvm.return
  }
}

// -----

// expected-error@+1 {{needs the triple 'amdgcn-amd-amdhsa'}}
gpu.module @kernels [#rocdl.target<triple = "amdgcn-amd-amdpal", chip = "gfx942">] {
}
