// RUN: opt

llvm.func @f(!llvm.struct<"s", (i32)>)
// expected-error@+1 {{already stands for}}
llvm.func @g(!llvm.struct<"s", (i64)>)

// -----

// expected-error@+1 {{cannot be a field}}
llvm.func @f(!llvm.struct<(token)>)

// -----

// expected-error@+1 {{to be an 'llvm.comdat_selector'}}
llvm.func @f() comdat(@groups::@missing)

// -----

// expected-error@+1 {{returning a pointer}}
llvm.mlir.alias external @a : i32 {
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.func @declared() -> !llvm.ptr
// expected-error@+1 {{defined here}}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @declared

// -----

llvm.func @f()
// expected-error@+1 {{one priority}}
llvm.mlir.global_dtors dtors = [@f], priorities = [], data = [#llvm.zero]

// -----

llvm.func @f() {
  // expected-error@+1 {{start with 'llvm.landingpad'}}
  llvm.invoke @f() to ^done unwind ^done : () -> ()
^done:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{'personality'}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{to hold 'llvm.blocktag <id = 4>'}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 4>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>, %m: vector<4xi1>, %n: i32) {
  // expected-error@+1 {{cannot convert}}
  %0 = "llvm.intr.vp.fpext"(%v, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf64>
  llvm.return
}

// -----

llvm.func @personality(...) -> i32
// expected-error@+1 {{one type for its exceptions}}
llvm.func @f(%other: i64) attributes {personality = @personality} {
  %0 = llvm.landingpad cleanup : i32
  llvm.resume %other : i64
}
