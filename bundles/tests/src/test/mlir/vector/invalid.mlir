// RUN: opt

func.func @index_count(%b: memref<8x8xf32>, %i: index) {
  // expected-error@+1 {{needs 2 indices}}
  %0 = vector.load %b[%i] : memref<8x8xf32>, vector<4xf32>
  return
}

// -----

func.func @strided_load(%wide: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error@+1 {{needs a last stride of 1}}
  %0 = vector.load %wide[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @load_rank(%line: memref<8xf32>, %i: index) {
  // expected-error@+1 {{with more dimensions}}
  %0 = vector.load %line[%i] : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @load_element(%line: memref<8xf32>, %i: index) {
  // expected-error@+1 {{needs one element type}}
  %0 = vector.load %line[%i] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @part_of_an_element(%rows: memref<8xvector<4xf32>>, %i: index) {
  // expected-error@+1 {{must move one vector<4xf32>}}
  %0 = vector.load %rows[%i] : memref<8xvector<4xf32>>, vector<2xf32>
  return
}

// -----

func.func @alignment(%r: vector<4xf32>, %line: memref<8xf32>, %i: index) {
  // expected-error@+1 {{power of two}}
  vector.store %r, %line[%i] {alignment = 12} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @gather_shape(%line: memref<8xf32>, %i: index, %short: vector<2xi32>, %k: vector<4xi1>, %r: vector<4xf32>) {
  // expected-error@+1 {{needs indices of type vector<4xi32>}}
  %0 = vector.gather %line[%i][%short], %k, %r : memref<8xf32>, vector<2xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @lost_tensor(%t: tensor<8xf32>, %i: index, %o: vector<4xi32>, %k: vector<4xi1>, %r: vector<4xf32>) {
  // expected-error@+1 {{must give the new tensor}}
  vector.scatter %t[%i][%o], %k, %r : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @default_map(%line: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{needs a permutation_map to move}}
  %0 = vector.transfer_read %line[%i], %s : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @diagonal(%b: memref<8x8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{distinct dimensions or 0}}
  %0 = vector.transfer_read %b[%i, %i], %s {permutation_map = affine_map<(i, j) -> (i, i)>} : memref<8x8xf32>, vector<2x2xf32>
  return
}

// -----

func.func @map_inputs(%b: memref<8x8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{with 2 dimensions}}
  %0 = vector.transfer_read %b[%i, %i], %s {permutation_map = affine_map<(i) -> (i)>} : memref<8x8xf32>, vector<2xf32>
  return
}

// -----

func.func @in_bounds_count(%line: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{needs 1 entries in in_bounds}}
  %0 = vector.transfer_read %line[%i], %s {in_bounds = [true, true]} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @broken_elements(%line: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{from whole elements}}
  %0 = vector.transfer_read %line[%i], %s : memref<8xf32>, vector<3xi8>
  return
}

// -----

func.func @repeating_write(%r: vector<4xf32>, %line: memref<8xf32>, %i: index) {
  // expected-error@+1 {{cannot have 0}}
  vector.transfer_write %r, %line[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<4xf32>, memref<8xf32>
  return
}

// -----

func.func @stretch(%r: vector<4xf32>) {
  // expected-error@+1 {{cannot repeat}}
  %0 = vector.broadcast %r : vector<4xf32> to vector<8xf32>
  return
}

// -----

func.func @outside(%m: vector<2x4xf32>) {
  // expected-error@+1 {{outside dimension 0}}
  %0 = vector.extract %m[2] : vector<4xf32> from vector<2x4xf32>
  return
}

// -----

func.func @inserted_type(%s: f32, %m: vector<2x4xf32>) {
  // expected-error@+1 {{needs a value of type vector<4xf32>}}
  %0 = vector.insert %s, %m[0] : f32 into vector<2x4xf32>
  return
}

// -----

func.func @slice_end(%r: vector<4xf32>) {
  // expected-error@+1 {{no part of dimension 0}}
  %0 = vector.extract_strided_slice %r {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @slice_stride(%r: vector<4xf32>) {
  // expected-error@+1 {{strides of 1}}
  %0 = vector.extract_strided_slice %r {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @slice_offsets(%r: vector<4xf32>, %m: vector<2x4xf32>) {
  // expected-error@+1 {{an offset for each dimension}}
  %0 = vector.insert_strided_slice %r, %m {offsets = [0], strides = [1]} : vector<4xf32> into vector<2x4xf32>
  return
}

// -----

func.func @element_count(%s: f32) {
  // expected-error@+1 {{needs 2 elements}}
  %0 = vector.from_elements %s : vector<2xf32>
  return
}

// -----

func.func @shuffle_entry(%r: vector<4xf32>) {
  // expected-error@+1 {{from -1 to 7}}
  %0 = vector.shuffle %r, %r [8] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @shuffle_ranks(%r: vector<4xf32>, %m: vector<2x4xf32>) {
  // expected-error@+1 {{differ at most in their first dimension}}
  %0 = vector.shuffle %r, %m [0] : vector<4xf32>, vector<2x4xf32>
  return
}

// -----

func.func @interleave(%r: vector<4xf32>) {
  // expected-error@+1 {{must give [vector<8xf32>]}}
  %0 = vector.interleave %r, %r : vector<4xf32> -> vector<4xf32>
  return
}

// -----

func.func @deinterleave(%r: vector<4xf32>) {
  // expected-error@+1 {{must give [vector<2xf32>, vector<2xf32>]}}
  %0:2 = vector.deinterleave %r : vector<4xf32> -> vector<3xf32>
  return
}

// -----

func.func @shape_cast(%m: vector<2x4xf32>) {
  // expected-error@+1 {{number of elements}}
  %0 = vector.shape_cast %m : vector<2x4xf32> to vector<6xf32>
  return
}

// -----

func.func @bitcast(%r: vector<4xf32>) {
  // expected-error@+1 {{must keep the bits}}
  %0 = vector.bitcast %r : vector<4xf32> to vector<4xf16>
  return
}

// -----

func.func @permutation(%m: vector<2x4xf32>) {
  // expected-error@+1 {{name each dimension}}
  %0 = vector.transpose %m, [0, 0] : vector<2x4xf32> to vector<2x2xf32>
  return
}

// -----

func.func @kind(%r: vector<4xf32>) {
  // expected-error@+1 {{cannot combine f32 by 'xor'}}
  %0 = vector.reduction <xor>, %r : vector<4xf32> into f32
  return
}

// -----

func.func @reduced_dimension(%m: vector<2x4xf32>, %r: vector<4xf32>) {
  // expected-error@+1 {{must reduce distinct dimensions}}
  %0 = vector.multi_reduction <add>, %m, %r [2] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @kept_dimension(%m: vector<2x4xf32>, %r: vector<4xf32>) {
  // expected-error@+1 {{of type vector<2xf32>}}
  %0 = vector.multi_reduction <add>, %m, %r [1] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @outer_rank(%m: vector<2x4xf32>, %r: vector<4xf32>) {
  // expected-error@+1 {{a vector of one dimension}}
  %0 = vector.outerproduct %m, %r : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @loop_sizes(%m: vector<2x4xf32>, %r: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{different sizes for loop 0}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>, affine_map<(i, k) -> ()>], iterator_types = ["reduction", "reduction"]} %m, %r, %s : vector<2x4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @lost_loop(%m: vector<2x4xf32>, %r: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{which loop 0 goes against}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> ()>], iterator_types = ["parallel", "reduction"]} %m, %r, %s : vector<2x4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @map_results(%m: vector<2x4xf32>, %r: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{indexing map 0 to give 2}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> ()>], iterator_types = ["reduction", "reduction"]} %m, %r, %s : vector<2x4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @iterator(%m: vector<2x4xf32>, %r: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{in iterator_types}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> ()>], iterator_types = ["window", "reduction"]} %m, %r, %s : vector<2x4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @bound_count(%i: index) {
  // expected-error@+1 {{needs 2 bounds}}
  %0 = vector.create_mask %i : vector<2x4xi1>
  return
}

// -----

func.func @bound() {
  // expected-error@+1 {{from 0 to 4}}
  %0 = vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @half_empty() {
  // expected-error@+1 {{all bounds to be 0}}
  %0 = vector.constant_mask [0, 1] : vector<2x4xi1>
  return
}

// -----

func.func @mask_shape(%m: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{needs a mask of type vector<4xi1>}}
  %0 = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}

// -----

func.func @not_maskable(%m: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{cannot mask 'arith.negf'}}
  %0 = vector.mask %m { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @scan_start(%v: vector<2x4xf32>, %start: vector<4xf32>) {
  // expected-error@+1 {{needs an initial value of type vector<2xf32>}}
  %0:2 = vector.scan <add>, %v, %start {inclusive = true, reduction_dim = 1 : i64} : vector<2x4xf32>, vector<4xf32>
  return
}
