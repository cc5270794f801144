// ROUNDTRIP

func.func @constants() {
  %c0 = arith.constant 0 : index
  %c-7_i32 = arith.constant -7 : i32
  %true = arith.constant true
  %false = arith.constant false
  %c36893488147419103232_i128 = arith.constant 36893488147419103232 : i128
  %cst = arith.constant 1.500000e+00 : bf16
  %cst_0 = arith.constant dense<[1, 2]> : vector<2xi7>
  %cst_1 = arith.constant dense<2.500000e-01> : vector<[4]xf32>
  return
}

// -----

func.func @integers(%arg0: i32, %arg1: vector<2x3xindex>) {
  %0 = arith.addi %arg0, %arg0 : i32
  %1 = arith.subi %arg0, %arg0 : i32
  %2 = arith.muli %arg0, %arg0 : i32
  %3 = arith.shli %arg0, %arg0 : i32
  %4 = arith.divsi %arg0, %arg0 : i32
  %5 = arith.divui %arg0, %arg0 : i32
  %6 = arith.shrsi %arg0, %arg0 : i32
  %7 = arith.shrui %arg0, %arg0 : i32
  %8 = arith.andi %arg0, %arg0 : i32
  %9 = arith.ori %arg0, %arg0 : i32
  %10 = arith.xori %arg0, %arg0 : i32
  %11 = arith.maxsi %arg0, %arg0 : i32
  %12 = arith.maxui %arg0, %arg0 : i32
  %13 = arith.minsi %arg0, %arg0 : i32
  %14 = arith.minui %arg0, %arg0 : i32
  %15 = arith.ceildivsi %arg0, %arg0 : i32
  %16 = arith.ceildivui %arg0, %arg0 : i32
  %17 = arith.floordivsi %arg0, %arg0 : i32
  %18 = arith.remsi %arg0, %arg0 : i32
  %19 = arith.remui %arg0, %arg0 : i32
  %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
  %low_0, %high_1 = arith.mului_extended %arg0, %arg0 : i32
  %20 = arith.addi %arg1, %arg1 overflow<nsw, nuw> {note} : vector<2x3xindex>
  %21 = arith.shrui %arg0, %arg0 exact : i32
  %sum, %overflow = arith.addui_extended %arg1, %arg1 : vector<2x3xindex>, vector<2x3xi1>
  %22 = arith.cmpi uge, %arg1, %arg1 : vector<2x3xindex>
  return
}

// -----

func.func @floats(%arg0: f16, %arg1: tensor<?xf64>) {
  %0 = arith.addf %arg0, %arg0 : f16
  %1 = arith.subf %arg0, %arg0 : f16
  %2 = arith.mulf %arg0, %arg0 : f16
  %3 = arith.divf %arg0, %arg0 : f16
  %4 = arith.remf %arg0, %arg0 : f16
  %5 = arith.maximumf %arg0, %arg0 : f16
  %6 = arith.minimumf %arg0, %arg0 : f16
  %7 = arith.maxnumf %arg0, %arg0 : f16
  %8 = arith.minnumf %arg0, %arg0 : f16
  %9 = arith.negf %arg1 fastmath<fast> : tensor<?xf64>
  %10 = arith.mulf %arg0, %arg0 fastmath<nnan,contract> : f16
  %11 = arith.cmpf true, %arg0, %arg0 : f16
  %12 = arith.cmpf ult, %arg1, %arg1 fastmath<ninf> : tensor<?xf64>
  return
}

// -----

func.func @casts(%arg0: i16, %arg1: f32, %arg2: memref<4xi32>, %arg3: f8E8M0FNU) {
  %0 = arith.extsi %arg0 : i16 to i33
  %1 = arith.extui %arg0 : i16 to i64
  %2 = arith.trunci %arg0 overflow<nuw> : i16 to i1
  %3 = arith.index_cast %arg0 : i16 to index
  %4 = arith.index_castui %arg2 : memref<4xi32> to memref<4xindex>
  %5 = arith.sitofp %arg0 : i16 to f32
  %6 = arith.uitofp %arg0 : i16 to bf16
  %7 = arith.fptosi %arg1 : f32 to i8
  %8 = arith.fptoui %arg1 : f32 to i64
  %9 = arith.bitcast %arg1 : f32 to i32
  %10 = arith.extf %arg1 fastmath<contract> : f32 to f64
  %11 = arith.truncf %arg1 toward_zero : f32 to f16
  %12 = arith.scaling_extf %arg1, %arg3 : f32, f8E8M0FNU to f64
  %13 = arith.scaling_truncf %arg1, %arg3 upward fastmath<none> : f32, f8E8M0FNU to f4E2M1FN
  return
}

// -----

func.func @selects(%arg0: i1, %arg1: vector<4xi1>, %arg2: vector<4xf32>) {
  %0 = arith.select %arg0, %arg2, %arg2 {note} : vector<4xf32>
  %1 = arith.select %arg1, %arg2, %arg2 : vector<4xi1>, vector<4xf32>
  return
}
