package dev.sluice.dialect.memref.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.transform.interfaces.Speculation;

/** A {@code memref.dim} is defined if it names a dimension that the type has. */
final class KnownDimension implements Speculation {
    @Override
    public boolean isAlwaysDefined(Operation op) {
        IntegerAttr index = op.operand(1).constantInteger();
        return index != null
                && op.operand(0).type() instanceof MemRefType type
                && index.value() >= 0
                && index.value() < type.rank();
    }
}
