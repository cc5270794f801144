// ROUNDTRIP

func.func @poison() {
  %0 = ub.poison : i32
  %1 = ub.poison {note} : vector<2x2xf32>
  ub.unreachable
}
