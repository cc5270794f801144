// RUN: opt

llvm.func @f(%a: f32) {
  // expected-error@+1 {{signless integer}}
  llvm.add %a, %a : f32
  llvm.return
}

// -----

llvm.func @f(%a: f32) {
  // expected-error@+1 {{unknown predicate 'lt'}}
  llvm.fcmp "lt" %a, %a : f32
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{wider than i32}}
  llvm.sext %a : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%a: f16) {
  // expected-error@+1 {{narrower than f16}}
  llvm.fptrunc %a : f16 to bf16
  llvm.return
}

// -----

llvm.func @f(%a: f32) {
  // expected-error@+1 {{signless integer}}
  llvm.zext %a : f32 to i64
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{converts a float to an integer}}
  llvm.fptosi %a : i32 to i64
  llvm.return
}

// -----

llvm.func @f(%a: vector<2xi8>) {
  // expected-error@+1 {{vectors of one length}}
  llvm.sitofp %a : vector<2xi8> to vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{same size}}
  llvm.bitcast %a : i32 to f64
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.ptr) {
  // expected-error@+1 {{use 'llvm.addrspacecast'}}
  llvm.bitcast %a : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.ptr) {
  // expected-error@+1 {{converts a pointer to a pointer}}
  llvm.bitcast %a : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<1 x i8>) {
  // expected-error@+1 {{arrays or structs}}
  llvm.bitcast %a : !llvm.array<1 x i8> to i8
  llvm.return
}

// -----

llvm.func @f(%c: vector<2xi1>, %a: f32) {
  // expected-error@+1 {{one for each element}}
  llvm.select %c, %a, %a : vector<2xi1>, f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{cannot make f64}}
  llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{cannot make vector<4xi32>}}
  llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<4xi32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{cannot make}}
  llvm.mlir.constant("abc") : !llvm.array<4 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{needs @missing to be}}
  llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{index cannot be an element}}
  llvm.mlir.undef : !llvm.array<2 x index>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{cannot be a field}}
  llvm.mlir.undef : !llvm.struct<(void)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{cannot hold itself}}
  llvm.mlir.undef : !llvm.struct<"node", (struct<"node">)>
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.struct<(i32)>) {
  // expected-error@+1 {{not within}}
  llvm.extractvalue %a[1] : !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i8>, %b: i32) {
  // expected-error@+1 {{cannot put i32 in the place of i8}}
  "llvm.insertvalue"(%a, %b) <{position = array<i64: 0>}> : (!llvm.array<2 x i8>, i32) -> !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f(%a: vector<2xf32>) {
  // expected-error@+1 {{from -1 to 3}}
  llvm.shufflevector %a, %a [4] : vector<2xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error@+1 {{constant that names a field}}
  llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{has no parts}}
  llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: vector<2xi32>) {
  // expected-error@+1 {{one pointer for each element}}
  llvm.getelementptr %p[%i] : (!llvm.ptr, vector<2xi32>) -> !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{power of two}}
  llvm.load %p {alignment = 3 : i64} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{needs an 'alignment'}}
  llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{cannot have the ordering 'release'}}
  llvm.load %p atomic release {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{only if it is atomic}}
  llvm.load %p {syncscope = "agent"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i1) {
  // expected-error@+1 {{but has i1}}
  llvm.store %a, %p atomic monotonic {alignment = 1 : i64} : i1, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: f32) {
  // expected-error@+1 {{needs an integer}}
  llvm.atomicrmw add %p, %a monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32) {
  // expected-error@+1 {{needs a float}}
  llvm.atomicrmw fadd %p, %a monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32) {
  // expected-error@+1 {{at least 'monotonic'}}
  llvm.atomicrmw add %p, %a unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32) {
  // expected-error@+1 {{failure ordering}}
  llvm.cmpxchg %p, %a, %a acq_rel release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{acquire, release, acq_rel or seq_cst}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{which is not defined}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{has 0 arguments, but the callee declares 1}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{has 1 result, but the callee declares 0}}
  llvm.call @f() : () -> i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{starts with 'llvm.'}}
  llvm.call_intrinsic "sqrt"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: f32) {
  // expected-error@+1 {{struct of f32 and f32}}
  llvm.intr.sincos(%a) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %m: vector<2xi1>) {
  // expected-error@+1 {{one mask bit for each}}
  llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<2xi1>) -> vector<4xf32>
  llvm.return
}

// -----

// expected-error@+1 {{must be 'external' or 'extern_weak'}}
llvm.func internal @f()

// -----

// expected-error@+1 {{at most one result}}
llvm.func @f() -> (i32, i32)

// -----

// expected-error@+1 {{index cannot be an argument}}
llvm.func @f(index)

// -----

// expected-error@+1 {{both 'no_inline' and 'always_inline'}}
llvm.func @f() attributes {always_inline, no_inline}

// -----

// expected-error@+1 {{cannot make f32}}
llvm.mlir.global @g(1 : i32) : f32

// -----

// expected-error@+1 {{must start as zero}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

// expected-error@+1 {{needs an array type}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error@+1 {{returning i32}}
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}

// -----

llvm.func @f() -> i32 {
  // expected-error@+1 {{its function declares 1}}
  llvm.return
}

// -----

llvm.mlir.global @g() {addr_space = 3 : i32} : i32
llvm.func @f() {
  // expected-error@+1 {{which is 3}}
  llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func @print(...)
llvm.func @f() {
  // expected-error@+1 {{needs 'vararg(}}
  llvm.call @print() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{which takes [i64]}}
  llvm.br ^next(%a : i32)
^next(%b: i64):
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error@+1 {{one weight for each}}
  llvm.cond_br %c weights([1]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{to successor 1}}
  llvm.switch %a : i32, ^next [1: ^next(%a : i32)]
^next:
  llvm.return
}

// -----

// expected-error@+1 {{only for pointers}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error@+1 {{only for integers}}
llvm.func @f(f32 {llvm.signext})

// -----

// expected-error@+1 {{must be an integer}}
llvm.func @f(!llvm.ptr {llvm.align})

// -----

// expected-error@+1 {{only for arguments}}
llvm.func @f() -> (!llvm.ptr {llvm.byval = i32})
