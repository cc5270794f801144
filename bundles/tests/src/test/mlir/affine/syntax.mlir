// ROUNDTRIP

#map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map1 = affine_map<(d0) -> (d0, 8)>
func.func @arithmetic(%arg0: index, %arg1: index) {
  %0 = affine.apply #map(%arg0)[%arg1] {hint}
  %1 = affine.min #map1(%0)
  %2 = affine.max #map1(%1)
  %3:3 = affine.delinearize_index %2 into (%arg1, 4) : index, index, index
  %4 = affine.linearize_index disjoint [%3#1, %3#2] by (%arg1, 4) : index
  %5 = affine.linearize_index [%3#0, %4] by (16) : index
  return
}

// -----

#map = affine_map<(d0) -> (d0, 8)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>
func.func @nest(%arg0: index, %arg1: memref<?x8xf32>, %arg2: f32) {
  affine.for %arg3 = -2 to %arg0 step 2 {
    %0 = affine.for %arg4 = max #map(%arg3) to min #map(%arg0) iter_args(%arg5 = %arg2) -> (f32) {
      %2 = affine.load %arg1[%arg3 + symbol(%arg0), %arg4 mod 8] : memref<?x8xf32>
      affine.yield %2 : f32
    }
    affine.if #set(%arg3)[%arg0] {
      affine.store %0, %arg1[%arg3, 0] : memref<?x8xf32>
    }
    %1 = affine.if #set(%arg3)[%arg0] -> f32 {
      %2 = affine.vector_load %arg1[%arg3, 0] : memref<?x8xf32>, vector<4xf32>
      affine.vector_store %2, %arg1[%arg3, 4] : memref<?x8xf32>, vector<4xf32>
      affine.yield %0 : f32
    } else {
      affine.yield %arg2 : f32
    }
  }
  return
}

// -----

// Pure functions of symbols are symbols, and so are the sizes of what is allocated from them.
func.func @derived_symbols(%arg0: index) {
  affine.for %arg1 = 0 to 4 {
    %c0 = arith.constant 0 : index
    %0 = arith.addi %arg0, %arg0 : index
    %alloc = memref.alloc(%0) : memref<?xf32>
    %dim = memref.dim %alloc, %c0 : memref<?xf32>
    affine.for %arg2 = %0 to %dim {
    }
  }
  return
}

// -----

func.func @parallel(%arg0: index, %arg1: index, %arg2: memref<?xf32>) {
  %0 = affine.parallel (%arg3, %arg4) = (max(%arg0, 1), symbol(%arg1) + 1) to (min(%arg1, %arg0), 4) step (1, 2) reduce ("addf") -> (f32) {
    %1 = affine.load %arg2[%arg3 + %arg4] : memref<?xf32>
    affine.yield %1 : f32
  }
  affine.parallel (%arg3) = (0) to (8) {
    affine.prefetch %arg2[%arg3 + 8], write, locality<1>, data : memref<?xf32>
  }
  return
}

// -----

// Aliases are numbered in the order of the text, where the default region comes last.
#map = affine_map<()[s0] -> (s0 + 1)>
#map1 = affine_map<()[s0] -> (s0 + 2)>
func.func @aliases_in_switch(%arg0: index) {
  %0 = scf.index_switch %arg0 -> index 
  case 1 {
    %1 = affine.apply #map()[%arg0]
    scf.yield %1 : index
  }
  default {
    %1 = affine.apply #map1()[%arg0]
    scf.yield %1 : index
  }
  return
}
