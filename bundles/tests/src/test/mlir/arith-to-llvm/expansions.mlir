// What has no counterpart in LLVM is checked by its results: LLVM evaluates each call.
// RUN: opt --convert-to-llvm | translate --mlir-to-llvmir | opt-22 -S -O1

func.func @up(%x: vector<6xi8>, %y: vector<6xi8>) -> vector<6xi8> {
  %r = arith.ceildivsi %x, %y : vector<6xi8>
  return %r : vector<6xi8>
}

func.func @down(%x: vector<6xi8>, %y: vector<6xi8>) -> vector<6xi8> {
  %r = arith.floordivsi %x, %y : vector<6xi8>
  return %r : vector<6xi8>
}

func.func @unsigned_up(%x: vector<6xi8>, %y: vector<6xi8>) -> vector<6xi8> {
  %r = arith.ceildivui %x, %y : vector<6xi8>
  return %r : vector<6xi8>
}

// CHECK-LABEL: @divisions
// CHECK: <i8 4, i8 -3, i8 -3, i8 4, i8 -64, i8 0>
// CHECK-SAME: <i8 3, i8 -4, i8 -4, i8 3, i8 -64, i8 0>
// CHECK-SAME: <i8 4, i8 125, i8 1, i8 1, i8 64, i8 0>
func.func @divisions() -> (vector<6xi8>, vector<6xi8>, vector<6xi8>) {
  %x = arith.constant dense<[7, -7, 7, -7, -128, 0]> : vector<6xi8>
  %y = arith.constant dense<[2, 2, -2, -2, 2, 5]> : vector<6xi8>
  %a = call @up(%x, %y) : (vector<6xi8>, vector<6xi8>) -> vector<6xi8>
  %b = call @down(%x, %y) : (vector<6xi8>, vector<6xi8>) -> vector<6xi8>
  %c = call @unsigned_up(%x, %y) : (vector<6xi8>, vector<6xi8>) -> vector<6xi8>
  return %a, %b, %c : vector<6xi8>, vector<6xi8>, vector<6xi8>
}

// -----

// CHECK-LABEL: @directed_rounding
// CHECK: <half 0xH3C00, half 0xHBC00, half 0xH7BFF, half 0xH8000>
// CHECK-SAME: <half 0xH3C01, half 0xHBC00, half 0xH7C00, half 0xH8000>
// CHECK-SAME: <half 0xH3C00, half 0xHBC01, half 0xH7BFF, half 0xH8001>
func.func @directed_rounding() -> (vector<4xf16>, vector<4xf16>, vector<4xf16>) {
  %x = arith.constant dense<[1.0001, -1.0009, 1.0e6, -1.0e-20]> : vector<4xf32>
  %a = arith.truncf %x toward_zero : vector<4xf32> to vector<4xf16>
  %b = arith.truncf %x upward : vector<4xf32> to vector<4xf16>
  %c = arith.truncf %x downward : vector<4xf32> to vector<4xf16>
  return %a, %b, %c : vector<4xf16>, vector<4xf16>, vector<4xf16>
}

// -----

func.func @high(%x: i8, %y: i8) -> (i8, i8) {
  %signed:2 = arith.mulsi_extended %x, %y : i8
  %unsigned:2 = arith.mului_extended %x, %y : i8
  return %signed#1, %unsigned#1 : i8, i8
}

// CHECK-LABEL: @wide_products
// CHECK: { i8 -22, i8 78 }
func.func @wide_products() -> (i8, i8) {
  %x = arith.constant 200 : i8
  %y = arith.constant 100 : i8
  %r:2 = call @high(%x, %y) : (i8, i8) -> (i8, i8)
  return %r#0, %r#1 : i8, i8
}
