// RUN: opt

func.func @operand_count(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{expected 1 dimensions in (...) and 0 symbols}}
  %r = affine.apply affine_map<(d0) -> (d0)>()[%n]
  return
}

// -----

func.func @two_results(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs a map with one result}}
  %r = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}

// -----

func.func @no_results(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs a map with at least one result}}
  %r = affine.min affine_map<(d0) -> ()>(%n)
  return
}

// -----

func.func @counter_as_symbol(%n: index, %m: memref<?xf32>, %f: f32) {
  affine.for %i = 0 to 4 {
    // expected-error@+1 {{varies with a loop's counter as symbol 0}}
    %r = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%i]
  }
  return
}

// -----

func.func @foreign_counter(%n: index, %m: memref<?xf32>, %f: f32) {
  scf.for %i = %n to %n step %n {
    // expected-error@+1 {{needs dimension 0 to be a symbol}}
    %r = affine.load %m[%i] : memref<?xf32>
  }
  return
}

// -----

func.func @varying_bound(%n: index, %m: memref<?xf32>, %f: f32) {
  affine.for %i = 0 to 4 {
    %sum = arith.addi %i, %n : index
    // expected-error@+1 {{needs symbol 0 to be an index that does not change}}
    affine.for %j = 0 to %sum {
    }
  }
  return
}

// -----

func.func @step(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs a positive step, but has 0}}
  affine.for %i = 0 to 4 step 0 {
  }
  return
}

// -----

func.func @missing_min(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs 'min' in front}}
  affine.for %i = 0 to affine_map<(d0) -> (d0, 4)>(%n) {
  }
  return
}

// -----

func.func @yield(%n: index, %m: memref<?xf32>, %f: f32) {
  affine.for %i = 0 to 4 {
    // expected-error@+1 {{has 1 operand, but 'affine.for' declares 0}}
    affine.yield %f : f32
  }
  return
}

// -----

func.func @missing_else(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs an else region}}
  %r = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

func.func @subscripts(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{has 2 subscripts for a memref of rank 1}}
  affine.store %f, %m[0, 0] : memref<?xf32>
  return
}

// -----

func.func @vector_elements(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs a vector of the memref's elements}}
  %r = affine.vector_load %m[0] : memref<?xf32>, vector<2xi32>
  return
}

// -----

func.func @radix_count(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs a radix for each digit}}
  %r:3 = affine.delinearize_index %n into (4) : index, index, index
  return
}

// -----

func.func @radix_sign(%n: index, %m: memref<?xf32>, %f: f32) {
  // expected-error@+1 {{needs positive radices, but has -2}}
  %r:2 = affine.delinearize_index %n into (-2) : index, index
  return
}

// -----

func.func @parallel_bounds() {
  // expected-error@+1 {{needs one upper bound for each of its 2 counters}}
  affine.parallel (%i, %j) = (0, 0) to (4) {
  }
  return
}

// -----

func.func @parallel_reduction(%x: f32) {
  // expected-error@+1 {{cannot reduce f32 by 'addi'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> (f32) {
    affine.yield %x : f32
  }
  return
}
