// RUN: translate --mlir-to-llvmir

llvm.func @f(%a: f32, %c: vector<4xf32>, %i: i32) {
  // expected-error@+1 {{needs operand 'cbsz' to be a constant}}
  %0 = rocdl.mfma.f32.16x16x4f32 %a, %a, %c, %i, %i, %i : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%buffer: !llvm.ptr<8>, %i: i32) {
  // expected-error@+1 {{needs operand 'aux' to be a constant}}
  %0 = rocdl.raw.ptr.buffer.load %buffer, %i, %i, %i : f32
  llvm.return
}

// -----

// RUN: translate --mlir-to-llvmir | opt-22 -S -passes=verify
// CHECK: call void @llvm.amdgcn.global.load.lds({{.*}}, i32 4, i32 8, i32 0), !alias.scope ![[LIST:[0-9]+]]
// CHECK: load float, {{.*}}, !noalias ![[LIST]]
// CHECK: call float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32({{.*}}), !tbaa ![[TAG:[0-9]+]]
// CHECK-DAG: ![[SCOPE:[0-9]+]] = distinct !{!{{[0-9]+}}, !{{[0-9]+}}, !"next"}
// CHECK-DAG: ![[TAG]] = !{!{{[0-9]+}}, !{{[0-9]+}}, i64 0}
// CHECK-DAG: !{!"float", !{{[0-9]+}}, i64 0}
#tiles = #llvm.alias_scope_domain<id = distinct[0]<>>
#next = #llvm.alias_scope<id = distinct[1]<>, domain = #tiles, description = "next">
#float = #llvm.tbaa_type_desc<id = "float", members = {<#llvm.tbaa_root<id = "types">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>
llvm.func @aliasing(%from: !llvm.ptr<1>, %to: !llvm.ptr<3>, %buffer: !llvm.ptr<8>) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  rocdl.global.load.lds %from, %to, 4, 8, 0 {alias_scopes = [#next]}
  %0 = llvm.load %to {noalias_scopes = [#next]} : !llvm.ptr<3> -> f32
  rocdl.raw.ptr.buffer.atomic.fadd %0, %buffer, %zero, %zero, %zero {tbaa = [#tag]} : f32
  llvm.return
}
