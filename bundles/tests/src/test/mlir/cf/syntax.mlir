// ROUNDTRIP

func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
  cf.assert %arg0, "must \22hold\22"
  cf.cond_br %arg0 weights([9, 1]), ^bb1, ^bb2(%arg1 : i32) {hint}
^bb1:  // pred: ^bb0
  cf.br ^bb2(%arg1 : i32)
^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
  return %0 : i32
}

// -----

func.func @switches(%arg0: i8, %arg1: f32) {
  cf.switch %arg0 : i8, [
    default: ^bb1,
    255: ^bb2(%arg1 : f32),
    7: ^bb1
  ] {hint}
^bb1:  // 2 preds: ^bb0, ^bb0
  cf.switch %arg0 : i8, [
    default: ^bb2(%arg1 : f32)]
^bb2(%0: f32):  // 2 preds: ^bb0, ^bb1
  return
}
