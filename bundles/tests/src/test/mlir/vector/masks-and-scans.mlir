// RUN: opt --canonicalize --cse --lower-to=dialects=llvm | translate --mlir-to-llvmir | lli

memref.global "private" constant @numbers : memref<2x4xi32> = dense<[[1, 2, 3, 4], [2, 1, 0, 1]]>

func.func private @putchar(i32) -> i32

func.func @print(%digits: vector<4xi32>) {
  %zero = arith.constant 48 : i32
  affine.for %i = 0 to 4 {
    %digit = vector.extract %digits[%i] : i32 from vector<4xi32>
    %character = arith.addi %digit, %zero : i32
    %0 = func.call @putchar(%character) : (i32) -> i32
  }
  %newline = arith.constant 10 : i32
  %1 = call @putchar(%newline) : (i32) -> i32
  return
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %nine = arith.constant 9 : i32
  %ones = arith.constant dense<1> : vector<4xi32>
  %mask = arith.constant dense<[false, true, true, false]> : vector<4xi1>
  %numbers = memref.get_global @numbers : memref<2x4xi32>
  %grid = vector.load %numbers[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  %row = vector.extract %grid[0] : vector<4xi32> from vector<2x4xi32>

  // CHECK: 9239
  %padded = vector.mask %mask { vector.transfer_read %numbers[%c0, %c0], %nine : memref<2x4xi32>, vector<4xi32> }
      : vector<4xi1> -> vector<4xi32>
  call @print(%padded) : (vector<4xi32>) -> ()

  // CHECK-NEXT: 1231
  %merged = vector.mask %mask, %ones { vector.transfer_read %numbers[%c0, %c0], %nine : memref<2x4xi32>, vector<4xi32> }
      : vector<4xi1> -> vector<4xi32>
  call @print(%merged) : (vector<4xi32>) -> ()

  // A masked reduction is no repeat of the plain one, and one of a single element still heeds its mask.
  // CHECK-NEXT: 1269
  %least = vector.reduction <minsi>, %row : vector<4xi32> into i32
  %masked = vector.mask %mask { vector.reduction <minsi>, %row : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %product = vector.mask %mask { vector.reduction <mul>, %row : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %single = vector.extract %grid[0, 3] : vector<1xi32> from vector<2x4xi32>
  %off = vector.constant_mask [0] : vector<1xi1>
  %kept = vector.mask %off { vector.reduction <add>, %single, %nine : vector<1xi32> into i32 } : vector<1xi1> -> i32
  %scalars = vector.from_elements %least, %masked, %product, %kept : vector<4xi32>
  call @print(%scalars) : (vector<4xi32>) -> ()

  // CHECK-NEXT: 6541
  %corner = vector.constant_mask [2, 3] : vector<2x4xi1>
  %weights = arith.constant dense<[1, 2]> : vector<2xi32>
  %weighted = vector.mask %corner {
    vector.contract {
      indexing_maps = [affine_map<(k, j) -> (k)>, affine_map<(k, j) -> (k, j)>, affine_map<(k, j) -> (j)>],
      iterator_types = ["reduction", "parallel"]
    } %weights, %grid, %ones : vector<2xi32>, vector<2x4xi32> into vector<4xi32>
  } : vector<2x4xi1> -> vector<4xi32>
  call @print(%weighted) : (vector<4xi32>) -> ()

  // CHECK-NEXT: 2334
  %along, %ends = vector.scan <add>, %grid, %weights {inclusive = true, reduction_dim = 1 : i64}
      : vector<2x4xi32>, vector<2xi32>
  %second = vector.extract %along[1] : vector<4xi32> from vector<2x4xi32>
  call @print(%second) : (vector<4xi32>) -> ()

  // CHECK-NEXT: 2345
  %down, %last = vector.scan <add>, %grid, %ones {inclusive = false, reduction_dim = 0 : i64}
      : vector<2x4xi32>, vector<4xi32>
  call @print(%last) : (vector<4xi32>) -> ()

  // CHECK-NEXT: 4444
  %four = vector.extract %single[0] : i32 from vector<1xi32>
  %fours = vector.broadcast %four : i32 to vector<4xi32>
  call @print(%fours) : (vector<4xi32>) -> ()
  return %zero : i32
}
