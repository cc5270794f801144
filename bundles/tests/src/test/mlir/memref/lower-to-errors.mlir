// RUN: opt --lower-to=dialects=llvm

func.func @odd_atomic(%m: memref<i24>, %x: i24) {
  // expected-error@+1 {{higher power of two bits, not 24}}
  %0 = memref.atomic_rmw addi %x, %m[] : (i24, memref<i24>) -> i24
  return
}

// -----

func.func @allocation_with_layout() {
  // expected-error@+1 {{a new buffer cannot have a layout}}
  %0 = memref.alloca() : memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @unknown_space() {
  // expected-error@+1 {{the target has no address space for "far"}}
  %0 = memref.alloca() : memref<4xf32, "far">
  return
}

// -----

func.func @unranked_copy(%a: memref<*xf32>, %b: memref<*xf32>) {
  // expected-error@+1 {{only ranked memrefs can be copied}}
  memref.copy %a, %b : memref<*xf32> to memref<*xf32>
  return
}
