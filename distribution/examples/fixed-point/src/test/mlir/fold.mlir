// RUN: opt --canonicalize

// CHECK-LABEL: @there_and_back
// CHECK-NEXT: return %arg0
func.func @there_and_back(%x: !fixed.q<16, 8>) -> !fixed.q<16, 8> {
  %wide = fixed.rescale %x : !fixed.q<16, 8> to !fixed.q<32, 16>
  %back = fixed.rescale %wide : !fixed.q<32, 16> to !fixed.q<16, 8>
  return %back : !fixed.q<16, 8>
}

// CHECK-LABEL: @bits_are_lost
// CHECK-COUNT-2: fixed.rescale
func.func @bits_are_lost(%x: !fixed.q<16, 8>) -> !fixed.q<16, 8> {
  %fine = fixed.rescale %x : !fixed.q<16, 8> to !fixed.q<16, 12>
  %back = fixed.rescale %fine : !fixed.q<16, 12> to !fixed.q<16, 8>
  return %back : !fixed.q<16, 8>
}
