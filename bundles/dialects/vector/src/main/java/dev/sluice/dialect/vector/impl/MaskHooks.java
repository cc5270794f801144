package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.vector.ConstantMaskOp;
import dev.sluice.dialect.vector.CreateMaskOp;
import dev.sluice.dialect.vector.Masks;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Checks and simplifies the operations that make masks. */
final class MaskHooks {
    private MaskHooks() {}

    static void verifyCreate(CreateMaskOp op) {
        requireBounds(op, op.bounds().size());
    }

    private static VectorType requireBounds(OpView op, int count) {
        VectorType type = (VectorType) op.operation().result().type();
        int expected = Math.max(type.rank(), 1);
        if (count != expected) {
            throw op.error("needs " + expected + " bounds for " + type + ", but has " + count);
        }
        return type;
    }

    static void verifyConstant(ConstantMaskOp op) {
        long[] bounds = op.maskDimSizes();
        VectorType type = requireBounds(op, bounds.length);
        for (int dim = 0; dim < bounds.length; dim++) {
            long size = size(type, dim);
            if (bounds[dim] < 0 || bounds[dim] > size) {
                throw op.error("needs bound " + dim + " to be from 0 to " + size + ", but has " + bounds[dim]);
            }
            if (type.isScalable() && type.isScalable(dim) && bounds[dim] != 0 && bounds[dim] != size) {
                throw op.error("must take all or nothing of scalable dimension " + dim);
            }
            if ((bounds[dim] == 0) != (bounds[0] == 0)) {
                throw op.error("needs all bounds to be 0 if one is");
            }
        }
    }

    private static long size(VectorType type, int dim) {
        return type.rank() == 0 ? 1 : type.dim(dim);
    }

    static @Nullable Foldable foldConstant(ConstantMaskOp op) {
        boolean full = Masks.isAllTrue(op.result());
        return full || Masks.isAllFalse(op.result())
                ? ArithConstants.integerAttr(op.result().type(), full ? 1 : 0)
                : null;
    }

    static boolean useConstantBounds(CreateMaskOp op, Rewriter rewriter) {
        VectorType type = (VectorType) op.result().type();
        long[] bounds = new long[op.bounds().size()];
        boolean empty = false;
        for (int dim = 0; dim < bounds.length; dim++) {
            IntegerAttr bound = op.bounds().get(dim).constantInteger();
            if (bound == null || (bound.value() > 0 && type.isScalable() && type.isScalable(dim))) {
                return false;
            }
            bounds[dim] = Math.min(bound.value(), size(type, dim));
            empty |= bound.value() <= 0;
        }
        rewriter.replace(
                op.operation(),
                new VectorBuilder(rewriter).constantMask(type, empty ? new long[bounds.length] : bounds));
        return true;
    }
}
