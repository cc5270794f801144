// ROUNDTRIP

func.func private @declared(i32 {llvm.noundef}, f32) -> (f32 {llvm.noundef}) attributes {no_inline}
func.func private @curried(i32) -> ((i32) -> i32)
func.func nested @"two results"(%arg0: i32 {llvm.noundef}, %arg1: f32) -> (i32, f32) {
  %0 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> f32
  %f = constant @declared : (i32, f32) -> f32
  %1 = call_indirect %f(%arg0, %0) : (i32, f32) -> f32
  return %arg0, %1 : i32, f32
}
