package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.ub.UbOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.MemorySlot;
import org.jspecify.annotations.Nullable;

/** A {@code memref.alloca} of one element. */
final class SingleElementSlot implements MemorySlot {
    @Override
    public @Nullable Type content(Operation allocation) {
        MemRefType type = (MemRefType) allocation.result().type();
        for (int dim = 0; dim < type.rank(); dim++) {
            if (type.dim(dim) != 1) {
                return null;
            }
        }
        return type.element();
    }

    @Override
    public Access access(Operation allocation, Use use) {
        if (use.owner().is(MemrefOps.LOAD)) {
            return Access.LOAD;
        }
        return (use.owner().is(MemrefOps.STORE) && use.index() == 1) ? Access.STORE : Access.OTHER;
    }

    @Override
    public Value unwritten(Operation allocation, Builder builder) {
        return builder.value(
                builder.draft(UbOps.POISON).result(allocation.result().type().elementOrSelf()));
    }
}
