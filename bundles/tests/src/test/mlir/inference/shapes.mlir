// RUN: opt "--refine-shapes=kernel=k shapes=0:8x16"

// CHECK-LABEL: gpu.func @k(%arg0: memref<8x16xf32>, %arg1: memref<?xf32>)
// CHECK-NOT: memref.dim %arg0
// CHECK-NOT: memref.cast
// CHECK: memref.subview %arg0[0, 0] [4, 16] [1, 1] : memref<8x16xf32> to memref<4x16xf32, strided<[16, 1]>>
// CHECK: into memref<64xf32, strided<[1]>>
// CHECK: output_shape [16, 4] : {{.*}} into memref<16x4xf32
// CHECK: to memref<4x16xf32, strided<[1, 4]>>
// CHECK: memref.load %{{.*}} : memref<4x16xf32, strided<[1, 4]>>
// CHECK: memref.alloca() : memref<16xf32>
// CHECK: sizes: [8], strides: [16] : memref<8x16xf32> to memref<8xf32, strided<[16]>>
// CHECK-NOT: memref.cast
gpu.module @m {
  gpu.func @k(%a: memref<?x?xf32>, %b: memref<?xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %rows = memref.dim %a, %c0 : memref<?x?xf32>
    %cols = memref.dim %a, %c1 : memref<?x?xf32>
    %half = arith.divui %rows, %c2 : index
    %top = memref.subview %a[0, 0] [%half, %cols] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1]>>
    %flat = memref.collapse_shape %top [[0, 1]] : memref<?x?xf32, strided<[?, 1]>> into memref<?xf32, strided<[?]>>
    %n = memref.dim %b, %c0 : memref<?xf32>
    %e = memref.expand_shape %flat [[0, 1]] output_shape [%cols, 4] : memref<?xf32, strided<[?]>> into memref<?x4xf32, strided<[?, ?]>>
    %t = memref.transpose %e (i, j) -> (j, i) : memref<?x4xf32, strided<[?, ?]>> to memref<4x?xf32, strided<[?, ?]>>
    %v = memref.load %t[%c0, %c1] : memref<4x?xf32, strided<[?, ?]>>
    %row = memref.alloca(%cols) : memref<?xf32>
    memref.store %v, %row[%c0] : memref<?xf32>
    %column = memref.reinterpret_cast %a to offset: [0], sizes: [%rows], strides: [%cols] : memref<?x?xf32> to memref<?xf32, strided<[?]>>
    memref.store %v, %column[%c0] : memref<?xf32, strided<[?]>>
    gpu.return
  }
}

// -----

// CHECK-LABEL: func.func @k
// CHECK: memref.cast %arg0 : memref<8x16xf32> to memref<*xf32>
// CHECK: call @opaque
// CHECK: memref.dealloc %arg0 : memref<8x16xf32>
func.func private @opaque(memref<*xf32>)
func.func @k(%a: memref<?x?xf32>) {
  %any = memref.cast %a : memref<?x?xf32> to memref<*xf32>
  call @opaque(%any) : (memref<*xf32>) -> ()
  %back = memref.cast %any : memref<*xf32> to memref<?x16xf32>
  memref.dealloc %back : memref<?x16xf32>
  return
}

// -----

// Two buffers that swap places keep what they share.
// CHECK-LABEL: func.func @k
// CHECK: scf.for %{{.*}} -> (memref<8x16xf32>, memref<?x16xf32>, memref<?x16xf32>)
// CHECK: ^bb1(%{{.*}}: memref<8x16xf32>):
// CHECK: ^bb2(%{{.*}}: memref<?x?xf32>):
func.func @k(%a: memref<?x?xf32>, %b: memref<4x16xf32>, %other: memref<?x?xf32>, %n: index, %c: i1) {
  %loose = memref.cast %b : memref<4x16xf32> to memref<?x?xf32>
  %r:3 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %a, %z = %loose) -> (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) {
    scf.yield %x, %z, %y : memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>
  }
  cf.br ^same(%r#0 : memref<?x?xf32>)
^same(%s: memref<?x?xf32>):
  cf.cond_br %c, ^same(%s : memref<?x?xf32>), ^mixed(%s : memref<?x?xf32>)
^mixed(%m: memref<?x?xf32>):
  cf.br ^mixed(%other : memref<?x?xf32>)
}

// -----

// CHECK: func.func private @shared(%arg0: memref<?x?xf32>) -> memref<?x?xf32>
// CHECK: func.func private @shared_0(%arg0: memref<8x16xf32>) -> memref<8x16xf32>
// CHECK-NOT: func.func
// CHECK: func.func @k
// CHECK: call @shared_0(%arg0)
// CHECK: call @shared_0(%0)
// CHECK: call @shared(%arg1)
func.func private @shared(%m: memref<?x?xf32>) -> memref<?x?xf32> {
  return %m : memref<?x?xf32>
}
func.func @k(%a: memref<?x?xf32>, %b: memref<?x?xf32>) {
  %x = call @shared(%a) : (memref<?x?xf32>) -> memref<?x?xf32>
  %y = call @shared(%x) : (memref<?x?xf32>) -> memref<?x?xf32>
  %z = call @shared(%b) : (memref<?x?xf32>) -> memref<?x?xf32>
  return
}

// -----

// A recursion whose shapes grow is copied once.
// CHECK: func.func private @grow(%arg0: memref<?x?xf32>)
// CHECK: func.func private @grow_0(%arg0: memref<8x16xf32>)
// CHECK: memref.alloc() : memref<16x16xf32>
// CHECK: call @grow(
// CHECK-NOT: func.func private
func.func private @grow(%m: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %rows = memref.dim %m, %c0 : memref<?x?xf32>
  %more = arith.addi %rows, %rows : index
  %next = memref.alloc(%more, %more) : memref<?x?xf32>
  call @grow(%next) : (memref<?x?xf32>) -> ()
  return
}
func.func @k(%a: memref<?x?xf32>) {
  call @grow(%a) : (memref<?x?xf32>) -> ()
  return
}

// -----

// Callers of the kernel keep its general form.
// CHECK: func.func @k(%arg0: memref<8x16xf32>)
// CHECK: func.func private @k_0(%arg0: memref<?x?xf32>)
// CHECK: call @k_0
func.func @k(%a: memref<?x?xf32>) {
  return
}
func.func @caller(%a: memref<?x?xf32>) {
  call @k(%a) : (memref<?x?xf32>) -> ()
  return
}

// -----

// A view that the new shape shows to be out of bounds may never run, so it stays behind a cast.
// CHECK: memref.cast %arg0
// CHECK: memref.subview %{{.*}} : memref<?x?xf32> to
func.func @k(%a: memref<?x?xf32>) {
  %s = memref.subview %a[0, 0] [9, 1] [1, 1] : memref<?x?xf32> to memref<9x1xf32, strided<[?, 1]>>
  return
}

// -----

// expected-error@+1 {{dimension 1 is given the size 16}}
func.func @k(%a: memref<?x4xf32>) {
  return
}

// -----

// expected-error@+1 {{the shape given has rank 2}}
func.func @k(%a: memref<?xf32>) {
  return
}

// -----

// expected-error@+1 {{only a ranked memref}}
func.func @k(%a: f32) {
  return
}

// -----

// expected-error@+1 {{none at position 0}}
func.func @k() {
  return
}

// -----

// expected-error@anywhere {{there is no function 'k' with a body}}
func.func private @k(memref<?x?xf32>)

// -----

func.func @k(%a: memref<?x?xf32>) {
  // expected-error@+1 {{whose type would change}}
  %f = func.constant @k : (memref<?x?xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func.func @k
// CHECK: %[[STRIDE:.*]] = arith.constant 16 : index
// CHECK: return %[[STRIDE]]
func.func @k(%a: memref<?x?xf32>) -> index {
  %parts:6 = memref.extract_strided_metadata %a : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  return %parts#4 : index
}

// -----

// CHECK: %[[CAST:.*]] = memref.cast %arg0 : memref<?x?xf32> to memref<8x16xf32>
// CHECK: gpu.launch_func @m::@k {{.*}} args(%[[CAST]] : memref<8x16xf32>)
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: memref<?x?xf32>) kernel {
      gpu.return
    }
  }
  func.func @host(%a: memref<?x?xf32>, %n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%a : memref<?x?xf32>)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: memref<?x?xf32>) kernel {
      gpu.return
    }
  }
  func.func @host(%small: memref<2x2xf32>, %n: index) {
    %a = memref.cast %small : memref<2x2xf32> to memref<?x?xf32>
    // expected-error@+1 {{passes memref<2x2xf32> as argument 0, which is to become memref<8x16xf32>}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%a : memref<?x?xf32>)
    return
  }
}
