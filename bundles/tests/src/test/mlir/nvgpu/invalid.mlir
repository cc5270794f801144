// RUN: opt

func.func @f(%m: memref<64xf16>, %i: index) {
  // expected-error@+1 {{a memref in shared memory}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<64xf16> -> vector<1x2xf16>
  return
}

// -----

func.func @f(%m: memref<64xf64, 3>, %i: index) {
  // expected-error@+1 {{fill a 32-bit register}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<64xf64, 3> -> vector<1x1xf64>
  return
}

// -----

func.func @f(%m: memref<64xf16, 3>, %i: index) {
  // expected-error@+1 {{loads 1, 2 or 4 tiles, not 3}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 3 : i32, transpose = false} : memref<64xf16, 3> -> vector<3x2xf16>
  return
}

// -----

func.func @f(%m: memref<64xi8, 3>, %i: index) {
  // expected-error@+1 {{vector<2x4xi8>}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 2 : i32, transpose = false} : memref<64xi8, 3> -> vector<2x2xi8>
  return
}

// -----

func.func @f(%m: memref<64xi8, 3>, %i: index) {
  // expected-error@+1 {{transpose only 16-bit}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 2 : i32, transpose = true} : memref<64xi8, 3> -> vector<2x4xi8>
  return
}

// -----

func.func @f(%m: memref<8x8xf16, 3>, %i: index) {
  // expected-error@+1 {{needs 2 indices, but has 1}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8x8xf16, 3> -> vector<1x2xf16>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error@+1 {{three sizes}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xbf16>, %c: vector<2x2xf32>) {
  // expected-error@+1 {{same elements in A and B}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xi16>, %b: vector<1x2xi16>, %c: vector<2x2xi32>) {
  // expected-error@+1 {{not i16}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xi16>, vector<1x2xi16>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error@+1 {{only with factors of f32}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8], tf32Enabled} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error@+1 {{k of 8 for f16}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 12]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x4xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error@+1 {{2x2 elements of A}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<1x4xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>) {
  // expected-error@+1 {{1x2 elements of B}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<4x1xf32>) {
  // expected-error@+1 {{2x2 elements of C}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<4x1xf32>) -> vector<4x1xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error@+1 {{vector<2x2xf32>}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf16>
  return
}

// -----

func.func @f(%a: vector<1x1xf64>, %b: vector<2x1xf64>, %c: vector<1x2xf64>, %m: vector<2xi16>) {
  // expected-error@+1 {{not f64}}
  %r = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [8, 8, 8]} : (vector<1x1xf64>, vector<2x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
  return
}

// -----

func.func @f(%a: vector<2x2xbf16>, %b: vector<2x2xbf16>, %c: vector<2x2xf32>, %m: vector<2xi16>) {
  // expected-error@+1 {{sparsitySelector}}
  %r = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [16, 8, 16], sparsitySelector = 2 : i32} : (vector<2x2xbf16>, vector<2x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%g: memref<8xi32>, %s: memref<8xi32, 1>, %i: index) {
  // expected-error@+1 {{a memref in shared memory}}
  %r = nvgpu.device_async_copy %g[%i], %s[%i], 1 : memref<8xi32> to memref<8xi32, 1>
  return
}

// -----

func.func @f(%g: memref<8xi32>, %s: memref<8xi16, 3>, %i: index) {
  // expected-error@+1 {{cannot copy elements of i32}}
  %r = nvgpu.device_async_copy %g[%i], %s[%i], 2 : memref<8xi32> to memref<8xi16, 3>
  return
}

// -----

func.func @f(%g: memref<8xi32>, %s: memref<8xi32, 3>, %i: index) {
  // expected-error@+1 {{1 indices for its source, but has 2}}
  %r = nvgpu.device_async_copy %g[%i, %i], %s[%i], 1 : memref<8xi32> to memref<8xi32, 3>
  return
}

// -----

func.func @f(%g: memref<8xi32>, %s: memref<8xi32, strided<[?]>, 3>, %i: index) {
  // expected-error@+1 {{stride of 1 in the last dimension of its destination}}
  %r = nvgpu.device_async_copy %g[%i], %s[%i], 1 : memref<8xi32> to memref<8xi32, strided<[?]>, 3>
  return
}

// -----

func.func @f(%g: memref<8xi8>, %s: memref<8xi8, 3>, %i: index) {
  // expected-error@+1 {{4, 8 or 16 bytes}}
  %r = nvgpu.device_async_copy %g[%i], %s[%i], 2 : memref<8xi8> to memref<8xi8, 3>
  return
}

// -----

func.func @f(%g: memref<8xi32>, %s: memref<8xi32, 3>, %i: index) {
  // expected-error@+1 {{only when it copies 16 bytes, not 8}}
  %r = nvgpu.device_async_copy %g[%i], %s[%i], 2 {bypassL1} : memref<8xi32> to memref<8xi32, 3>
  return
}

// -----

func.func @f(%g: memref<8xindex>, %s: memref<8xindex, 3>, %i: index) {
  // expected-error@+1 {{integers or floats}}
  %r = nvgpu.device_async_copy %g[%i], %s[%i], 2 : memref<8xindex> to memref<8xindex, 3>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = interleave_32b>
func.func @f(%m: !map, %s: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{interleave}}
  nvgpu.tma.async.store %s to %m[%i] : memref<8xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{to be in shared memory}}
  nvgpu.tma.async.store %s to %m[%i] : memref<8xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<512xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<512xf32, 3>, %i: index) {
  // expected-error@+1 {{static sizes from 1 to 256}}
  nvgpu.tma.async.store %s to %m[%i] : memref<512xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<?xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<?xf32, 3>, %i: index) {
  // expected-error@+1 {{static sizes from 1 to 256}}
  nvgpu.tma.async.store %s to %m[%i] : memref<?xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8x8xf32, 3>, swizzle = swizzle_64b, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<8x8xf32, 3>, %i: index) {
  // expected-error@+1 {{rows of 64 bytes for swizzle_64b}}
  nvgpu.tma.async.store %s to %m[%i, %i] : memref<8x8xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<8xi32, 3>, %i: index) {
  // expected-error@+1 {{the shape and elements}}
  nvgpu.tma.async.store %s to %m[%i] : memref<8xi32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<8xf32, 3>, %i: index) {
  // expected-error@+1 {{needs 1 coordinates, but has 2}}
  nvgpu.tma.async.store %s to %m[%i, %i] : memref<8xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<6xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<6xf32, 3>, %i: index) {
  // expected-error@+1 {{multiple of 16 bytes}}
  nvgpu.tma.async.store %s to %m[%i] : memref<6xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<f32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<f32, 3>, %i: index) {
  // expected-error@+1 {{1 to 5 dimensions, not 0}}
  nvgpu.tma.async.store %s to %m[] : memref<f32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%t: memref<*xf32>, %i: index) {
  // expected-error@+1 {{at most 5 sizes}}
  %m = nvgpu.tma.create.descriptor %t box[%i, %i, %i, %i, %i, %i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<8x8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: !map, %s: memref<8x8xf32, 3>) {
  // expected-error@+1 {{swizzle_128b, not none}}
  %d = nvgpu.warpgroup.generate.descriptor %s, %m : memref<8x8xf32, 3>, !map -> <tensor = memref<8x8xf32, 3>>
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error@+1 {{only together with transposeB}}
  %d = nvgpu.warpgroup.mma %a, %b, %c {transposeA} : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<32x8xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error@+1 {{B to be K x N}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xbf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error@+1 {{products of f16 and bf16}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x12xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x12xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error@+1 {{multiple of 8 columns}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<32x8xf32>>
func.func @f() {
  // expected-error@+1 {{multiple of 64 rows}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> !c
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x264xf32>>
func.func @f() {
  // expected-error@+1 {{up to 256}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> !c
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64xf32>>
func.func @f() {
  // expected-error@+1 {{two fixed dimensions}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> !c
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf64>>
func.func @f() {
  // expected-error@+1 {{not of f64}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> !c
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>
func.func @f(%c: !c, %o: memref<64x8xf16>) {
  // expected-error@+1 {{only accumulators of f32}}
  nvgpu.warpgroup.mma.store %c, %o : !c to memref<64x8xf16>
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%c: !c, %o: memref<64x16xf32>) {
  // expected-error@+1 {{the shape and elements}}
  nvgpu.warpgroup.mma.store %c, %o : !c to memref<64x16xf32>
  return
}

// -----

func.func @f(%x: vector<4xf32>) {
  // expected-error@+1 {{use arith.divf}}
  %r = nvgpu.rcp %x{rounding = rm, ftz} : vector<4xf32>
  return
}
