// RUN: run nvvm

gpu.module @m {
  func.func private @elsewhere(f32)
  gpu.func @k(%x: f32) kernel {
    // expected-error@+1 {{calls 'elsewhere', which this module does not define}}
    func.call @elsewhere(%x) : (f32) -> ()
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error@+1 {{PTX does not allow the name 'my.kernel'}}
  gpu.func @my.kernel() kernel {
    gpu.return
  }
}

// -----

gpu.module @m {
  llvm.func @k(%n: i32, %out: !llvm.ptr) attributes {nvvm.kernel} {
    // expected-error@+1 {{does not support stack buffers of dynamic size, or outside private memory; the nvvm-llvm pipeline may}}
    %buffer = llvm.alloca %n x f32 : (i32) -> !llvm.ptr
    llvm.store %buffer, %out : !llvm.ptr, !llvm.ptr
    llvm.return
  }
}

// -----

gpu.module @m {
  llvm.func @k(%first: !llvm.ptr, %again: i1) attributes {nvvm.kernel} {
    %one = llvm.mlir.constant(1 : i32) : i32
    llvm.br ^round(%first : !llvm.ptr)
  ^round(%previous: !llvm.ptr):
    // expected-error@+1 {{a stack buffer that is made in a loop and may be carried to its next round}}
    %node = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
    llvm.store %previous, %node : !llvm.ptr, !llvm.ptr
    llvm.cond_br %again, ^round(%node : !llvm.ptr), ^done
  ^done:
    llvm.return
  }
}

// -----

gpu.module @m {
  llvm.func @k(%in: !llvm.ptr, %out: !llvm.ptr) attributes {nvvm.kernel} {
    // expected-error@+1 {{does not support the type !llvm.struct<"hidden", opaque>}}
    %next = llvm.getelementptr %in[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"hidden", opaque>
    llvm.store %next, %out : !llvm.ptr, !llvm.ptr
    llvm.return
  }
}

// -----

gpu.module @m {
  llvm.func @k(%target: !llvm.ptr) attributes {nvvm.kernel} {
    // expected-error@+1 {{does not support}}
    llvm.indirectbr %target : !llvm.ptr, [^done]
  ^done:
    llvm.return
  }
}
