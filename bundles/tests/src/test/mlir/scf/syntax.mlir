// ROUNDTRIP

func.func @counted(%arg0: index, %arg1: i7, %arg2: f32) -> f32 {
  scf.for %arg3 = %arg0 to %arg0 step %arg0 {
  } {hint}
  %0 = scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg2) -> (f32)  : i7 {
    scf.yield %arg4 : f32
  }
  return %0 : f32
}

// -----

func.func @conditional(%arg0: i1, %arg1: f32) {
  scf.if %arg0 {
  }
  %0:2 = scf.if %arg0 -> (f32, i1) {
    scf.yield %arg1, %arg0 : f32, i1
  } else {
    scf.yield %arg1, %arg0 : f32, i1
  } {hint}
  %1 = scf.while (%arg2 = %arg1) : (f32) -> i1 {
    scf.condition(%arg0) %arg0 : i1
  } do {
  ^bb0(%arg2: i1):
    scf.yield %arg1 : f32
  } attributes {hint}
  return
}

// -----

func.func @once(%arg0: index, %arg1: f32) {
  %0 = scf.execute_region -> f32 no_inline {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    scf.yield %arg1 : f32
  }
  %1 = scf.index_switch %arg0 {hint} -> f32
  case -3 {
    scf.yield %arg1 : f32
  }
  default {
    scf.yield %0 : f32
  }
  scf.index_switch %arg0
  default {
  }
  return
}

// -----

func.func @grid(%arg0: index, %arg1: f32) {
  scf.parallel (%arg2) = (%arg0) to (%arg0) step (%arg0) {
    scf.reduce
  }
  %0 = scf.parallel (%arg2, %arg3) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) init (%arg1) -> f32 {
    scf.reduce(%arg1 : f32) {
    ^bb0(%arg4: f32, %arg5: f32):
      scf.reduce.return %arg5 : f32
    }
  }
  return
}
