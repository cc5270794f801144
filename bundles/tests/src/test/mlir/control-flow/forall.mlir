// RUN: opt --convert-scf-to-cf

// CHECK: cf.br ^{{.*}}(%c1{{.*}} : index)
// CHECK: arith.cmpi slt, %[[I:.*]], %arg0
// CHECK: memref.store %[[I]], %arg1[%[[I]]]
// CHECK: arith.addi %[[I]], %c2
func.func @odd(%n: index, %out: memref<?xindex>) {
  scf.forall (%i) = (1) to (%n) step (2) {
    memref.store %i, %out[%i] : memref<?xindex>
  }
  return
}
