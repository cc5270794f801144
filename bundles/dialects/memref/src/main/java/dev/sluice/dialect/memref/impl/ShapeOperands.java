package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.MemRefReshapeOp;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** Checks and names {@code memref.reshape}. */
final class ShapeOperands {
    private ShapeOperands() {}

    static void verify(MemRefReshapeOp op) {
        Type source = op.source().type();
        Type result = op.result().type();
        if (source.elementOrSelf() != result.elementOrSelf()) {
            throw op.error("needs one element type, but has " + source + " and " + result);
        }
        for (Type type : List.of(source, result)) {
            if (type instanceof MemRefType ranked && !ranked.hasIdentityLayout()) {
                throw op.error("needs the identity layout, but has " + type);
            }
        }
        if (result instanceof MemRefType ranked && ((MemRefType) op.shape().type()).dim(0) != ranked.rank()) {
            throw op.error("needs " + ranked.rank() + " sizes for " + result + ", but has "
                    + op.shape().type());
        }
    }

    static void name(MemRefReshapeOp op, ValueNamer namer) {
        namer.name(op.result(), "reshape");
    }
}
