// RUN: opt --convert-nvvm-to-llvm

!sum = !llvm.struct<(vector<2xf16>, vector<2xf16>)>

llvm.func @negated_and_transposed(%a: i64, %b: i64) -> !sum {
  // CHECK-COUNT-2: llvm.extractvalue
  // CHECK-NEXT: llvm.mlir.constant(0 : i32)
  // CHECK-NEXT: llvm.mlir.constant(1 : i32)
  // CHECK-NEXT: llvm.mlir.constant(-1 : i32)
  // CHECK-NEXT: llvm.mlir.constant(0 : i32)
  // CHECK-NEXT: llvm.mlir.constant(1 : i32)
  // CHECK-NEXT: p, $6, 0;\0Awgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {$0, $1}, $4, $5, p, $7, $8, $9, $10;
  // CHECK-SAME: "=f,=f,0,1,l,l,n,n,n,n,n"
  %start = llvm.mlir.undef : !sum
  %sum = nvvm.wgmma.mma_async %a, %b, %start, #nvvm.shape<m = 64, n = 8, k = 16>, D [<f16>, <zero>],
      A [<f16>, <one>, <row>], B [<f16>, <neg>, <row>] : !sum -> !sum
  llvm.return %sum : !sum
}
