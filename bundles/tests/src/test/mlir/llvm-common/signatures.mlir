// RUN: opt --convert-func-to-llvm=index-bitwidth=32

// CHECK: llvm.func @scalars(i32, i8, i8, i4, bf16, !llvm.struct<(f32, f32)>, !llvm.ptr)
func.func private @scalars(index, si8, f8E5M2, f4E2M1FN, bf16, complex<f32>, (i1) -> ())

// CHECK: llvm.func @vectors(vector<1xf32>, vector<4xi32>, !llvm.array<2 x array<3 x vector<4xi8>>>)
func.func private @vectors(vector<f32>, vector<4xindex>, vector<2x3x4xui8>)

// CHECK: llvm.func @memrefs(!llvm.ptr<3>, !llvm.ptr<3>, i32, i32, i32, i16 {llvm.signext}, i32, !llvm.ptr)
// CHECK-SAME: -> !llvm.struct<(struct<(ptr, ptr, i32)>, i32)>
func.func private @memrefs(memref<?xf32, 3> {llvm.noalias}, i16 {llvm.signext}, memref<*xf32>) -> (memref<f32>, index)

// -----

// RUN: opt --convert-func-to-llvm=use-bare-ptr-memref-call-conv
// CHECK: llvm.func @bare(%arg0: !llvm.ptr {llvm.noalias})
// CHECK: llvm.mlir.constant(5 : index)
// CHECK: %[[ALIGNED:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK: llvm.call @bare(%[[ALIGNED]])
func.func @bare(%m: memref<4xf32, strided<[1], offset: 5>> {llvm.noalias}) {
  call @bare(%m) : (memref<4xf32, strided<[1], offset: 5>>) -> ()
  return
}

// -----

// RUN: opt "--lower-to=dialects=llvm settings=use-bare-ptr-memref-call-conv=true"
// expected-error@+1 {{argument #1 has type 'memref<?xf32>', but a bare pointer needs a static shape}}
func.func private @not_bare(f32, memref<?xf32>)

// -----

// RUN: opt --convert-arith-to-llvm
// CHECK: llvm.extractvalue %{{.*}}[0, 0]
// CHECK: llvm.select %arg0, {{.*}} : i1, vector<3xf32>
// CHECK: llvm.insertvalue %{{.*}}[0, 0]
// CHECK: llvm.insertvalue %{{.*}}[0, 1]
// CHECK: llvm.insertvalue %{{.*}}[1, 0]
// CHECK: llvm.insertvalue %{{.*}}[1, 1]
// CHECK-NOT: llvm.select
func.func @rows(%c: i1, %a: vector<2x2x3xf32>, %b: vector<2x2x3xf32>) -> vector<2x2x3xf32> {
  %0 = arith.select %c, %a, %b : vector<2x2x3xf32>
  return %0 : vector<2x2x3xf32>
}
