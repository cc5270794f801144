// RUN: opt --canonicalize

// CHECK-LABEL: @outside
// CHECK: %[[ZERO:.*]] = arith.constant dense<0.000000e+00> : vector<2xf32>
// CHECK-NEXT: return %[[ZERO]]
func.func @outside(%m: memref<6xf32>, %x: f32) -> vector<2xf32> {
  %six = arith.constant 6 : i32
  amdgpu.raw_buffer_store %x -> %m[%six] : f32 -> memref<6xf32>, i32
  %v = amdgpu.raw_buffer_load %m[%six] : memref<6xf32>, i32 -> vector<2xf32>
  return %v : vector<2xf32>
}

// CHECK-LABEL: @inside_a_strided_buffer
// CHECK: amdgpu.raw_buffer_load
func.func @inside_a_strided_buffer(%m: memref<4xf32, strided<[3]>>) -> f32 {
  %three = arith.constant 3 : i32
  %v = amdgpu.raw_buffer_load %m[%three] : memref<4xf32, strided<[3]>>, i32 -> f32
  return %v : f32
}

// CHECK-LABEL: @waits
// CHECK-NEXT: amdgpu.memory_counter_wait load(2) ds(5)
// CHECK-NEXT: amdgpu.lds_barrier
// CHECK-NEXT: return
func.func @waits() {
  amdgpu.memory_counter_wait load(4)
  amdgpu.memory_counter_wait load(2) ds(5)
  amdgpu.lds_barrier
  amdgpu.lds_barrier
  return
}

// CHECK-LABEL: @scale_in_place
// CHECK: %[[WORD:.*]] = vector.extract_strided_slice %{{.*}} {offsets = [4], sizes = [4]
// CHECK: amdgpu.scaled_mfma 16x16x128 (%[[WORD]][2] *
func.func @scale_in_place(%a: vector<32xf4E2M1FN>, %all: vector<8xf8E8M0FNU>, %word: vector<4xf8E8M0FNU>, %c: vector<4xf32>) -> vector<4xf32> {
  %one = vector.extract %all[6] : f8E8M0FNU from vector<8xf8E8M0FNU>
  %s = vector.insert %one, %word[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %d = amdgpu.scaled_mfma 16x16x128 (%s[0] * %a) * (%word[1] * %a) + %c : vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf32>
  return %d : vector<4xf32>
}
