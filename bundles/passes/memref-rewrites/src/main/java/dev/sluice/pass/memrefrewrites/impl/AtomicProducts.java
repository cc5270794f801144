package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.AtomicRMWKind;
import dev.sluice.dialect.memref.AtomicRmwOp;
import dev.sluice.dialect.memref.GenericAtomicRmwOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** Turns atomic multiplication, which LLVM lacks, into the generic update that becomes a compare-and-swap loop. */
final class AtomicProducts {
    private AtomicProducts() {}

    static boolean expand(Operation op, Conversion conversion) {
        AtomicRmwOp atomic = AtomicRmwOp.cast(op);
        if (atomic.kind() != AtomicRMWKind.MULF && atomic.kind() != AtomicRMWKind.MULI) {
            return false;
        }
        MemrefBuilder memref = new MemrefBuilder(conversion);
        ArithBuilder arith = new ArithBuilder(conversion);
        GenericAtomicRmwOp generic = memref.genericAtomicRmw(atomic.memref(), atomic.indices());
        Value value = atomic.value();
        Value old = conversion
                .addBlock(generic.atomicBody(), null, List.of(value.type()))
                .argument(0);
        memref.atomicYield(atomic.kind() == AtomicRMWKind.MULF ? arith.mulf(old, value) : arith.muli(old, value));
        conversion.replace(op, generic.result());
        return true;
    }
}
