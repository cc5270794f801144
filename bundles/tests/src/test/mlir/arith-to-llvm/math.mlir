// RUN: opt --convert-math-to-llvm

// CHECK-LABEL: @exact
// CHECK: llvm.intr.sqrt(%arg0) {fastmathFlags = #llvm.fastmath<afn>}
// CHECK: "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}>
// CHECK: "llvm.intr.is.fpclass"(%arg0) <{bit = 516 : i32}>
func.func @exact(%x: f32, %i: i32) {
  %a = math.sqrt %x fastmath<afn> : f32
  %b = math.ctlz %i : i32
  %c = math.isinf %x : f32
  return
}

// -----

// CHECK-LABEL: @library
// CHECK: %[[ROOT:.*]] = llvm.intr.sqrt(%arg0)
// CHECK: llvm.fdiv %{{.*}}, %[[ROOT]]
// CHECK: llvm.intr.sincos(%arg0)
// CHECK: llvm.intr.log(
// CHECK: math.erf
func.func @library(%x: f32) {
  %a = math.rsqrt %x : f32
  %sin, %cos = math.sincos %x : f32
  %b = math.log1p %x : f32
  %c = math.erf %x : f32
  return
}

// -----

// RUN: opt --convert-math-to-llvm=approximate-log1p=false
// CHECK: math.log1p
func.func @accurate(%x: f32) {
  %a = math.log1p %x : f32
  return
}

// -----

// RUN: opt --convert-to-llvm
// CHECK: llvm.intr.tanh
func.func @with_all_other_lowerings(%x: f32) {
  %a = math.tanh %x : f32
  return
}
