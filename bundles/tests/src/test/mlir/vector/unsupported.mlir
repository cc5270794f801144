// RUN: opt --lower-to=dialects=llvm
// RUN: opt --convert-vector-to-llvm

func.func @scalable(%sv: vector<[4]xf32>) {
  // expected-error@+1 {{scalable vectors are not supported}}
  %0 = vector.reduction <add>, %sv : vector<[4]xf32> into f32
  return
}

// -----

func.func @tensor(%t: tensor<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{it works on a tensor}}
  %0 = vector.transfer_read %t[%i], %s : tensor<8xf32>, vector<4xf32>
  return
}

// -----

func.func @other_elements(%line: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{use vector.bitcast}}
  %0 = vector.transfer_read %line[%i], %s : memref<8xf32>, vector<4xi8>
  return
}

// -----

func.func @mixed_classes(%o: vector<4xi32>, %s: f32) {
  // expected-error@+1 {{i32 does not widen to f32}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %o, %o, %s : vector<4xi32>, vector<4xi32> into f32
  return
}
