// RUN: opt --convert-vector-to-scf=full-unroll=true --cse
// RUN: opt --convert-vector-to-scf --cse

// CHECK-LABEL: @rows_in_bounds
// CHECK-NOT: scf.if
// CHECK: vector.load %arg0[%arg1, %arg1] : memref<8x8xf32, 3>, vector<4xf32>
// CHECK: %[[NEXT:.*]] = arith.addi %arg1, %c1
// CHECK-NEXT: vector.load %arg0[%[[NEXT]], %arg1]
func.func @rows_in_bounds(%b: memref<8x8xf32, 3>, %i: index, %pad: f32) -> vector<2x4xf32> {
  %0 = vector.transfer_read %b[%i, %i], %pad {in_bounds = [true, true]} : memref<8x8xf32, 3>, vector<2x4xf32>
  return %0 : vector<2x4xf32>
}

// A row is 24 bytes after the last, so only every other one keeps the alignment.
// CHECK-LABEL: @alignment_of_later_rows
// CHECK: vector.load {{.*}} {alignment = 16 : i64}
// CHECK: vector.load {{.*}} {alignment = 8 : i64}
// CHECK: vector.load {{.*}} {alignment = 16 : i64}
func.func @alignment_of_later_rows(%b: memref<8x6xf32>, %i: index) -> vector<3x4xf32> {
  %0 = vector.load %b[%i, %i] {alignment = 16} : memref<8x6xf32>, vector<3x4xf32>
  return %0 : vector<3x4xf32>
}

// CHECK-LABEL: @padded_elements
// CHECK-COUNT-2: memref.load
// CHECK-NOT: vector.load
func.func @padded_elements(%b: memref<8xi1>, %i: index) -> vector<2xi1> {
  %0 = vector.load %b[%i] : memref<8xi1>, vector<2xi1>
  return %0 : vector<2xi1>
}

// CHECK-LABEL: @buffer_of_vectors
// CHECK: scf.if
// CHECK-NEXT: memref.load %arg0[%arg1] : memref<?xvector<4xf32>>
// CHECK: scf.yield %arg2
// CHECK: scf.if
func.func @buffer_of_vectors(%b: memref<?xvector<4xf32>>, %i: index, %pad: vector<4xf32>) -> vector<2x4xf32> {
  %0 = vector.transfer_read %b[%i], %pad : memref<?xvector<4xf32>>, vector<2x4xf32>
  return %0 : vector<2x4xf32>
}

// CHECK-LABEL: @no_dimensions
// CHECK: %[[X:.*]] = memref.load %arg0[]
// CHECK: memref.store %[[X]], %arg1[%arg2]
func.func @no_dimensions(%from: memref<f32>, %to: memref<8xf32>, %i: index, %pad: f32) {
  %0 = vector.transfer_read %from[], %pad : memref<f32>, vector<f32>
  vector.transfer_write %0, %to[%i] : vector<f32>, memref<8xf32>
  return
}

// CHECK-LABEL: @factors_widen_with_their_sign
// CHECK: arith.extsi %arg0 : vector<4xi8> to vector<4xi32>
// CHECK: %[[PRODUCTS:.*]] = arith.muli
// CHECK-NEXT: vector.reduction <add>, %[[PRODUCTS]], %arg2
func.func @factors_widen_with_their_sign(%a: vector<4xi8>, %b: vector<4xi8>, %acc: i32) -> i32 {
  %0 = vector.contract {
    indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
    iterator_types = ["reduction"]} %a, %b, %acc : vector<4xi8>, vector<4xi8> into i32
  return %0 : i32
}

// CHECK-LABEL: @row_by_row
// CHECK-COUNT-2: vector.fma {{.*}} : vector<4xf32>
// CHECK-COUNT-2: vector.bitcast {{.*}} : vector<4xf32> to vector<8xf16>
func.func @row_by_row(%m: vector<2x4xf32>) -> vector<2x8xf16> {
  %0 = vector.fma %m, %m, %m : vector<2x4xf32>
  %1 = vector.bitcast %0 : vector<2x4xf32> to vector<2x8xf16>
  return %1 : vector<2x8xf16>
}

// CHECK-LABEL: @constants
// CHECK-DAG: dense<[0, 1, 2]> : vector<3xindex>
// CHECK-DAG: [true, true, false], [false, false, false]
func.func @constants() -> (vector<3xindex>, vector<2x3xi1>) {
  %0 = vector.step : vector<3xindex>
  %1 = vector.constant_mask [1, 2] : vector<2x3xi1>
  return %0, %1 : vector<3xindex>, vector<2x3xi1>
}
