package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.ViewOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import org.jspecify.annotations.Nullable;

/** {@code memref.view}. */
final class ByteViews {
    private ByteViews() {}

    static void verify(ViewOp op) {
        MemRefType source = (MemRefType) op.source().type();
        MemRefType result = op.resultType();
        if (!source.hasIdentityLayout() || !result.hasIdentityLayout()) {
            throw op.error("needs memrefs without a layout, but has " + source + " and " + result);
        }
        TypeChecks.requireSameSpace(op, source, result);
        TypeChecks.requireSizes(op, result, op.sizes());
    }

    static @Nullable Foldable fold(ViewOp op) {
        IntegerAttr shift = op.byteShift().constantInteger();
        if (op.source().type() == op.resultType() && op.sizes().isEmpty() && shift != null && shift.isZero()) {
            return op.source();
        }
        Value origin = Casts.rankedOrigin(op.source());
        return origin.definedBy(MemrefOps.ALLOC) != null && ((MemRefType) origin.type()).hasIdentityLayout()
                ? Casts.replaceOperand(op, 0, origin)
                : null;
    }

    static boolean useConstantSizes(ViewOp op, Rewriter rewriter) {
        return Casts.useConstantSizes(op.operation(), ViewOp.SIZES_GROUP, rewriter);
    }
}
