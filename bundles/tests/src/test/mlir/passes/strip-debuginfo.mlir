// RUN: opt --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope

// CHECK: @located(%{{.*}}: i32 loc(unknown))
// CHECK-NEXT: cf.br {{.*}} loc(unknown)
// CHECK-NEXT: ^bb1(%{{.*}}: i32 loc(unknown))
// CHECK-NEXT: return loc(unknown)
// CHECK-NEXT: } loc(unknown)
// CHECK-NEXT: } loc(unknown)
func.func @located(%x: i32 loc("x")) {
  cf.br ^next(%x : i32) loc("kernel.py":3:1)
^next(%y: i32 loc("y")):
  return
}
