// RUN: run nvvm --set emit=mlir | check CHECK NVVM
// RUN: run rocdl --set emit=mlir | check CHECK ROCDL

// CHECK-DAG: llvm.mlir.global internal @__wg_buffer() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<8 x i8>
// CHECK-DAG: llvm.mlir.global internal @__wg_buffer{{.+}}() {addr_space = 3 : i32, alignment = 64 : i64}
// CHECK-DAG: llvm.mlir.global private @tile() {addr_space = 3 : i32, alignment = 16 : i64}
// CHECK-NOT: llvm.call
module attributes {gpu.container_module} {
  gpu.module @workgroup {
    memref.global "private" @tile : memref<8xi8, 3> = uninitialized
    gpu.func @buffers(%x: i8) kernel {
      %i = gpu.thread_id x
      %a = memref.alloc() : memref<8xi8, #gpu.address_space<workgroup>>
      %b = memref.alloca() {alignment = 64} : memref<8xi8, #gpu.address_space<workgroup>>
      %c = memref.get_global @tile : memref<8xi8, 3>
      %0 = memref.atomic_rmw assign %x, %a[%i] : (i8, memref<8xi8, #gpu.address_space<workgroup>>) -> i8
      memref.store %0, %b[%i] : memref<8xi8, #gpu.address_space<workgroup>>
      memref.store %0, %c[%i] : memref<8xi8, 3>
      memref.dealloc %a : memref<8xi8, #gpu.address_space<workgroup>>
      gpu.return
    }
  }
}

// -----

// A buffer in a loop takes one slot, made before the loop.
// NVVM: llvm.alloca %{{.*}} x f32 : (i64) -> !llvm.ptr{{$}}
// ROCDL: %[[SLOT:.*]] = llvm.alloca %{{.*}} x f32 : (i64) -> !llvm.ptr<5>
// ROCDL: llvm.addrspacecast %[[SLOT]]
// CHECK: llvm.{{(cond_)?}}br
// CHECK-NOT: llvm.alloca
module attributes {gpu.container_module} {
  gpu.module @stack {
    gpu.func @in_loop(%m: memref<?xf32>, %n: index, %j: index) kernel {
      %c0 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      scf.for %i = %c0 to %n step %c4 {
        %window = memref.subview %m[%i] [4] [1] : memref<?xf32> to memref<4xf32, strided<[1], offset: ?>>
        %local = memref.alloca() : memref<4xf32>
        memref.copy %window, %local : memref<4xf32, strided<[1], offset: ?>> to memref<4xf32>
        %x = memref.load %local[%j] : memref<4xf32>
        memref.store %x, %m[%i] : memref<?xf32>
      }
      gpu.return
    }
  }
}

// -----

// RUN: run rocdl --set emit=mlir
module attributes {gpu.container_module} {
  gpu.module @heap {
    gpu.func @allocates(%out: memref<4xf32>) kernel {
      // expected-error@+1 {{the target has no heap}}
      %m = memref.alloc() : memref<4xf32>
      memref.copy %m, %out : memref<4xf32> to memref<4xf32>
      gpu.return
    }
  }
}

// -----

// RUN: run nvvm --set emit=mlir
module attributes {gpu.container_module} {
  gpu.module @initial {
    // expected-error@+1 {{workgroup memory has no initial value}}
    memref.global @ones : memref<4xf32, 3> = dense<1.0>
    gpu.func @reads(%out: memref<4xf32>) kernel {
      %m = memref.get_global @ones : memref<4xf32, 3>
      memref.copy %m, %out : memref<4xf32, 3> to memref<4xf32>
      gpu.return
    }
  }
}

// -----

// RUN: run nvvm --set emit=mlir
module attributes {gpu.container_module} {
  gpu.module @dynamic {
    gpu.func @sized(%out: memref<?xf32>, %n: index) kernel {
      // expected-error@+1 {{a workgroup buffer needs a static shape}}
      %m = memref.alloc(%n) : memref<?xf32, 3>
      memref.copy %m, %out : memref<?xf32, 3> to memref<?xf32>
      gpu.return
    }
  }
}
