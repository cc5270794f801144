package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.AssumeAlignmentOp;
import dev.sluice.dialect.memref.CopyOp;
import dev.sluice.dialect.memref.LoadOp;
import dev.sluice.dialect.memref.StoreOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import org.jspecify.annotations.Nullable;

/** Loads, stores, copies and promises of alignment. */
final class Accesses {
    private Accesses() {}

    static void verifyLoad(LoadOp op) {
        TypeChecks.requireIndices(op, op.memref(), op.indices());
        TypeChecks.requireAlignment(op, op.alignmentAttr());
    }

    static void verifyStore(StoreOp op) {
        TypeChecks.requireIndices(op, op.memref(), op.indices());
        TypeChecks.requireAlignment(op, op.alignmentAttr());
    }

    static void verifyCopy(CopyOp op) {
        ShapedType source = (ShapedType) op.source().type();
        ShapedType target = (ShapedType) op.target().type();
        TypeChecks.requireSameElement(op, source, target);
        if (!TypeChecks.shapesMayMatch(source, target)) {
            throw op.error("needs buffers of one shape, but has " + source + " and " + target);
        }
    }

    static boolean eraseIdleCopy(CopyOp op, Rewriter rewriter) {
        if (op.source() != op.target() && !isEmpty(op.source()) && !isEmpty(op.target())) {
            return false;
        }
        rewriter.erase(op.operation());
        return true;
    }

    private static boolean isEmpty(Value memref) {
        if (memref.type() instanceof MemRefType type) {
            for (int dim = 0; dim < type.rank(); dim++) {
                if (type.dim(dim) == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    static void verifyAssumption(AssumeAlignmentOp op) {
        TypeChecks.requireAlignment(op, op.alignmentAttr());
    }

    static @Nullable Foldable foldAssumption(AssumeAlignmentOp op) {
        AssumeAlignmentOp earlier = AssumeAlignmentOp.match(op.memref());
        return earlier != null && earlier.alignment() == op.alignment() ? op.memref() : null;
    }
}
