// RUN: opt --canonicalize

// CHECK-LABEL: @what_both_widths_agree_on
// CHECK: return %idx4294967299, %idx-1, %true, %idx255
func.func @what_both_widths_agree_on() -> (index, index, i1, index) {
  %large = index.constant 4294967296
  %three = index.constant 3
  %minus_four = index.constant -4
  %byte = arith.constant -1 : i8
  %a = index.add %large, %three
  %b = index.ceildivs %minus_four, %three
  %c = index.cmp slt(%minus_four, %three)
  %d = index.castu %byte : i8 to index
  return %a, %b, %c, %d : index, index, i1, index
}

// -----

// CHECK-LABEL: @what_depends_on_the_width
// CHECK: index.divu
// CHECK: index.shl
// CHECK: index.cmp
// CHECK: index.casts
func.func @what_depends_on_the_width() -> (index, index, i1, index) {
  %large = index.constant 4294967296
  %forty = index.constant 40
  %a = index.divu %large, %forty
  %b = index.shl %forty, %forty
  %c = index.cmp ult(%large, %forty)
  %wide = index.casts %large : index to i64
  %d = index.casts %wide : i64 to index
  return %a, %b, %c, %d : index, index, i1, index
}

// -----

// CHECK-LABEL: @constants_gather
// CHECK: index.mul %arg0, %idx9
func.func @constants_gather(%x: index) -> index {
  %three = index.constant 3
  %a = index.mul %three, %x
  %b = index.mul %a, %three
  return %b : index
}

// -----

// A large unsigned index is negative when it is read as signed.
// CHECK-LABEL: @bounds_decide_comparisons
// CHECK: %[[OPEN:.*]] = index.cmp sgt
// CHECK: return %false, %true, %[[OPEN]]
func.func @bounds_decide_comparisons(%x: index) -> (i1, i1, i1) {
  %zero = index.constant 0
  %one = index.constant 1
  %positive = index.maxs %x, %one
  %nonzero = index.maxu %x, %one
  %a = index.cmp eq(%positive, %zero)
  %b = index.cmp ugt(%nonzero, %zero)
  %c = index.cmp sgt(%nonzero, %zero)
  return %a, %b, %c : i1, i1, i1
}

// -----

// CHECK-LABEL: @a_difference_may_wrap
// CHECK: %[[DIFFERENCE:.*]] = index.sub
// CHECK: index.cmp ne(%arg0, %arg1)
// CHECK: index.cmp ult(%[[DIFFERENCE]], %idx0)
func.func @a_difference_may_wrap(%x: index, %y: index) -> (i1, i1) {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %a = index.cmp ne(%difference, %zero)
  %b = index.cmp ult(%difference, %zero)
  return %a, %b : i1, i1
}
