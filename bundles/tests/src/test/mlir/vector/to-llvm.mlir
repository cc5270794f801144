// RUN: opt --convert-vector-to-llvm | check BOTH NAMED
// RUN: opt --lower-to=dialects=llvm | check BOTH GOAL

// BOTH-LABEL: @alignment
// BOTH: llvm.load {{.*}} {alignment = 2 : i64} : !llvm.ptr<1> -> vector<8xf16>
// BOTH: llvm.store {{.*}} {alignment = 16 : i64, nontemporal} : vector<8xf16>
func.func @alignment(%b: memref<64xf16, 1>, %i: index) {
  %0 = vector.load %b[%i] : memref<64xf16, 1>, vector<8xf16>
  vector.store %0, %b[%i] {alignment = 16, nontemporal = true} : memref<64xf16, 1>, vector<8xf16>
  return
}

// -----

// BOTH-LABEL: @underaligned_elements
// NAMED: llvm.intr.masked.load {{.*}} {alignment = 1 : i32}
// GOAL: llvm.cond_br
// GOAL: llvm.load {{.*}} {alignment = 1 : i64} : !llvm.ptr -> f32
// GOAL: llvm.cond_br
// GOAL: llvm.load {{.*}} {alignment = 1 : i64} : !llvm.ptr -> f32
func.func @underaligned_elements(%b: memref<8xf32>, %i: index, %k: vector<2xi1>, %r: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.maskedload %b[%i], %k, %r {alignment = 1} : memref<8xf32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return %0 : vector<2xf32>
}

// -----

// BOTH-LABEL: @gather
// NAMED: llvm.intr.masked.gather {{.*}} {alignment = 4 : i32}
// GOAL: llvm.sext %{{.*}} : vector<2xi8> to vector<2xi64>
// GOAL-COUNT-2: llvm.cond_br
// GOAL-NOT: llvm.intr
func.func @gather(%b: memref<8xf32>, %i: index, %o: vector<2xi8>, %k: vector<2xi1>, %r: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.gather %b[%i][%o], %k, %r : memref<8xf32>, vector<2xi8>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return %0 : vector<2xf32>
}

// -----

// BOTH-LABEL: @sums_in_order
// NAMED: "llvm.intr.vector.reduce.fadd"(%arg1, %arg0) <{fastmathFlags = #llvm.fastmath<nnan>}>
// GOAL: %[[A:.*]] = llvm.extractelement
// GOAL-NEXT: %[[SUM:.*]] = llvm.fadd %arg1, %[[A]] {fastmathFlags = #llvm.fastmath<nnan>}
// GOAL: %[[B:.*]] = llvm.extractelement
// GOAL-NEXT: llvm.fadd %[[SUM]], %[[B]]
func.func @sums_in_order(%r: vector<2xf32>, %acc: f32) -> f32 {
  %0 = vector.reduction <add>, %r, %acc fastmath<nnan> : vector<2xf32> into f32
  return %0 : f32
}

// -----

// RUN: opt --convert-vector-to-llvm="reassociate-fp-reductions force-32bit-vector-indices=false"

// CHECK: llvm.intr.vector.reduce.fmul{{.*}}fastmath<reassoc>
// CHECK: arith.cmpi sgt, {{.*}} : vector<4xindex>
func.func @options(%r: vector<4xf32>, %n: index) -> (f32, vector<4xi1>) {
  %0 = vector.reduction <mul>, %r : vector<4xf32> into f32
  %1 = vector.create_mask %n : vector<4xi1>
  return %0, %1 : f32, vector<4xi1>
}

// -----

// RUN: opt --lower-to=dialects=llvm

// A bound keeps all its bits, however far below 0 it is.
// CHECK-LABEL: @mask_bounds
// CHECK-NOT: llvm.trunc
// CHECK-COUNT-2: llvm.icmp "sgt" %arg0, {{.*}} : i64
func.func @mask_bounds(%n: index) -> vector<2xi1> {
  %0 = vector.create_mask %n : vector<2xi1>
  return %0 : vector<2xi1>
}

// -----

// RUN: opt --convert-to-llvm

// CHECK-LABEL: @left_for_unrolling
// CHECK-NEXT: vector.extract
// CHECK-NEXT: vector.mask %arg1 { vector.reduction
func.func @left_for_unrolling(%v: vector<4xf32>, %m: vector<4xi1>) -> (vector<1xf32>, f32) {
  %one = vector.extract %v[1] : vector<1xf32> from vector<4xf32>
  %sum = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %one, %sum : vector<1xf32>, f32
}
