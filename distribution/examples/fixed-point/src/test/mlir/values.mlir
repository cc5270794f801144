// With constant inputs, arith's folders work out what the lowered code computes.
// RUN: opt --convert-fixed-to-arith --canonicalize | check EXACT
// RUN: opt --fixed-narrow-products=bits=20 --convert-fixed-to-arith --canonicalize | check NARROW

// 1.5625 * -2.25 + 1.5625. In 20 bits each factor keeps two fraction bits, so the first is 1.5.
// EXACT: arith.constant -1.953125{{0*(e\+00)?}} : f32
// NARROW: arith.constant -1.812500e+00 : f32
func.func @multiply_add() -> f32 {
  %x = arith.constant 1.5625 : f32
  %y = arith.constant -2.25 : f32
  %a = fixed.from_float %x : !fixed.q<16, 8>
  %b = fixed.from_float %y : !fixed.q<16, 8>
  %product = fixed.mul %a, %b : !fixed.q<16, 8>, !fixed.q<16, 8>
  %short = fixed.rescale %product : !fixed.q<32, 16> to !fixed.q<16, 8>
  %sum = fixed.add %short, %a : !fixed.q<16, 8>
  %result = fixed.to_float %sum : !fixed.q<16, 8>
  return %result : f32
}

// -----

// RUN: opt --fixed-narrow-products=bits=16
func.func @whole_numbers(%a: !fixed.q<16, 2>) {
  // expected-error@+1 {{does not fit in 16 bits}}
  %square = fixed.mul %a, %a : !fixed.q<16, 2>, !fixed.q<16, 2>
  return
}
