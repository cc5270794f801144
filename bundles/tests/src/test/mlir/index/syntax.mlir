// ROUNDTRIP

func.func @everything(%arg0: index, %arg1: si16) {
  %0 = index.add %arg0, %arg0
  %1 = index.sub %arg0, %arg0
  %2 = index.mul %arg0, %arg0
  %3 = index.divs %arg0, %arg0
  %4 = index.divu %arg0, %arg0
  %5 = index.ceildivs %arg0, %arg0
  %6 = index.ceildivu %arg0, %arg0
  %7 = index.floordivs %arg0, %arg0
  %8 = index.rems %arg0, %arg0
  %9 = index.remu %arg0, %arg0
  %10 = index.maxs %arg0, %arg0
  %11 = index.maxu %arg0, %arg0
  %12 = index.mins %arg0, %arg0
  %13 = index.minu %arg0, %arg0
  %14 = index.shl %arg0, %arg0
  %15 = index.shrs %arg0, %arg0
  %16 = index.shru %arg0, %arg0
  %17 = index.and %arg0, %arg0
  %18 = index.or %arg0, %arg0
  %19 = index.xor %arg0, %arg0
  %idx-3 = index.constant -3
  %false = index.bool.constant false
  %20 = index.sizeof
  %21 = index.cmp ule(%arg0, %arg0)
  %22 = index.casts %arg1 : si16 to index
  %23 = index.castu %arg0 : index to i128
  return
}
