// RUN: opt --canonicalize

// CHECK-LABEL: @extract_of_inserts
// CHECK-NEXT: %[[OLD:.*]] = vector.extract %arg0[1, 3]
// CHECK-NEXT: %[[NEW:.*]] = vector.extract %arg1[2]
// CHECK-NEXT: return %arg2, %[[OLD]], %[[NEW]]
func.func @extract_of_inserts(%m: vector<2x4xf32>, %r: vector<4xf32>, %s: f32) -> (f32, f32, f32) {
  %0 = vector.insert %r, %m[0] : vector<4xf32> into vector<2x4xf32>
  %1 = vector.insert %s, %0[1, 1] : f32 into vector<2x4xf32>
  %a = vector.extract %1[1, 1] : f32 from vector<2x4xf32>
  %b = vector.extract %1[1, 3] : f32 from vector<2x4xf32>
  %c = vector.extract %1[0, 2] : f32 from vector<2x4xf32>
  return %a, %b, %c : f32, f32, f32
}

// CHECK-LABEL: @insert_that_may_overlap_stays
// CHECK-NEXT: %[[V:.*]] = vector.insert
// CHECK-NEXT: vector.extract %[[V]][0]
func.func @insert_that_may_overlap_stays(%r: vector<4xf32>, %s: f32, %i: index) -> f32 {
  %0 = vector.insert %s, %r[%i] : f32 into vector<4xf32>
  %1 = vector.extract %0[0] : f32 from vector<4xf32>
  return %1 : f32
}

// CHECK-LABEL: @any_element_of_a_broadcast
// CHECK-NEXT: return %arg0
func.func @any_element_of_a_broadcast(%s: f32, %i: index) -> f32 {
  %0 = vector.broadcast %s : f32 to vector<2x4xf32>
  %1 = vector.extract %0[%i, 2] : f32 from vector<2x4xf32>
  return %1 : f32
}

// CHECK-LABEL: @constant_index_out_of_bounds
// CHECK-NEXT: ub.poison : f32
func.func @constant_index_out_of_bounds(%r: vector<4xf32>) -> f32 {
  %c4 = arith.constant 4 : index
  %0 = vector.extract %r[%c4] : f32 from vector<4xf32>
  return %0 : f32
}

// CHECK-LABEL: @scalable_index_may_be_in_bounds
// CHECK: vector.extract %arg0[%c4]
func.func @scalable_index_may_be_in_bounds(%r: vector<[4]xf32>) -> f32 {
  %c4 = arith.constant 4 : index
  %0 = vector.extract %r[%c4] : f32 from vector<[4]xf32>
  return %0 : f32
}

// CHECK-LABEL: @constants
// CHECK-NEXT: arith.constant dense<[3, 9]> : vector<2xi8>
// CHECK-NEXT: return
func.func @constants() -> vector<2xi8> {
  %all = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
  %nine = arith.constant 9 : i8
  %0 = vector.shape_cast %all : vector<4xi8> to vector<2x2xi8>
  %1 = vector.insert %nine, %0[1, 1] : i8 into vector<2x2xi8>
  %2 = vector.extract %1[1] : vector<2xi8> from vector<2x2xi8>
  return %2 : vector<2xi8>
}

// CHECK-LABEL: @there_and_back
// CHECK-NEXT: return %arg0
func.func @there_and_back(%m: vector<1x2xf32>) -> vector<1x2xf32> {
  %0 = vector.transpose %m, [1, 0] : vector<1x2xf32> to vector<2x1xf32>
  %1 = vector.transpose %0, [1, 0] : vector<2x1xf32> to vector<1x2xf32>
  %2 = vector.bitcast %1 : vector<1x2xf32> to vector<1x8xi8>
  %3 = vector.bitcast %2 : vector<1x8xi8> to vector<1x2xf32>
  %4:2 = vector.to_elements %3 : vector<1x2xf32>
  %5 = vector.from_elements %4#0, %4#1 : vector<1x2xf32>
  return %5 : vector<1x2xf32>
}

// CHECK-LABEL: @known_masks
// CHECK-NEXT: %[[V:.*]] = vector.load %arg0[%arg1] {alignment = 16 : i64}
// CHECK-NEXT: return %[[V]]
func.func @known_masks(%b: memref<8xf32>, %i: index, %r: vector<4xf32>) -> vector<4xf32> {
  %many = arith.constant 9 : index
  %negative = arith.constant -1 : index
  %all = vector.create_mask %many : vector<4xi1>
  %none = vector.create_mask %negative : vector<4xi1>
  vector.maskedstore %b[%i], %none, %r : memref<8xf32>, vector<4xi1>, vector<4xf32>
  %0 = vector.maskedload %b[%i], %all, %r {alignment = 16} : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: @known_bounds
// CHECK: vector.transfer_write %arg1, %arg0[%c4, %c5] {in_bounds = [true, false]} : vector<4x4xf32>, memref<8x8xf32>
func.func @known_bounds(%b: memref<8x8xf32>, %m: vector<4x4xf32>) {
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %any = memref.cast %b : memref<8x8xf32> to memref<?x?xf32>
  vector.transfer_write %m, %any[%c4, %c5] : vector<4x4xf32>, memref<?x?xf32>
  return
}

// -----

// RUN: opt --cse

// CHECK-LABEL: @a_store_separates_loads
// CHECK-NEXT: vector.load
// CHECK-NEXT: vector.transfer_write
// CHECK-NEXT: vector.load
// CHECK-NEXT: return
func.func @a_store_separates_loads(%b: memref<8xf32>, %i: index, %j: index) -> vector<4xf32> {
  %0 = vector.load %b[%i] : memref<8xf32>, vector<4xf32>
  %1 = vector.load %b[%i] : memref<8xf32>, vector<4xf32>
  vector.transfer_write %1, %b[%j] : vector<4xf32>, memref<8xf32>
  %2 = vector.load %b[%i] : memref<8xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}
