package dev.sluice.dialect.vector.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.vector.BitcastOp;
import dev.sluice.dialect.vector.BroadcastOp;
import dev.sluice.dialect.vector.ShapeCastOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.TransposeOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;

/** Checks the operations that give a whole vector another type. */
final class Reshapes {
    private Reshapes() {}

    static void verifyBroadcast(BroadcastOp op) {
        VectorType result = op.vectorType();
        boolean fits = op.source().type() == result.element();
        if (op.source().type() instanceof VectorType source) {
            int added = result.rank() - source.rank();
            fits = added >= 0 && source.element() == result.element();
            for (int dim = 0; fits && dim < source.rank(); dim++) {
                fits = TypeChecks.sameDim(source, dim, result, added + dim)
                        || (source.dim(dim) == 1 && !source.isScalable(dim));
            }
        }
        if (!fits) {
            throw op.error("cannot repeat " + op.source().type() + " to make " + result
                    + "; the element type and each dimension that is not 1 must stay");
        }
    }

    static void verifyShapeCast(ShapeCastOp op) {
        VectorType source = op.sourceType();
        VectorType result = op.resultType();
        TypeChecks.requireSameElement(op, source, result);
        if (source.elementCount() != result.elementCount() || scalableCount(source) != scalableCount(result)) {
            throw op.error("must keep the number of elements and of scalable dimensions, but casts " + source + " to "
                    + result);
        }
    }

    private static int scalableCount(VectorType type) {
        int count = 0;
        for (int dim = 0; dim < type.rank(); dim++) {
            count += type.isScalable(dim) ? 1 : 0;
        }
        return count;
    }

    static void verifyBitcast(BitcastOp op) {
        VectorType source = op.sourceType();
        VectorType result = op.resultType();
        if (source.rank() != result.rank()
                || !Arrays.equals(Shapes.outer(source), Shapes.outer(result))
                || TypeChecks.rowBits(source) != TypeChecks.rowBits(result)) {
            throw op.error("must keep the bits in the last dimension and the size of each other, but casts " + source
                    + " to " + result);
        }
    }

    static void inferTranspose(OpDraft draft) {
        VectorType source = TypeChecks.firstVector(draft);
        long[] permutation = ((DenseArrayAttr) requireNonNull(draft.slot(TransposeOp.PERMUTATION_SLOT))).toLongs();
        long[] sorted = permutation.clone();
        Arrays.sort(sorted);
        boolean valid = sorted.length == source.rank();
        for (int dim = 0; valid && dim < sorted.length; dim++) {
            valid = sorted[dim] == dim;
        }
        if (!valid) {
            throw draft.error(
                    "must name each dimension of " + source + " once, but has " + Arrays.toString(permutation));
        }
        long[] shape = new long[permutation.length];
        boolean[] scalable = new boolean[shape.length];
        for (int dim = 0; dim < shape.length; dim++) {
            shape[dim] = source.dim((int) permutation[dim]);
            scalable[dim] = source.isScalable((int) permutation[dim]);
        }
        draft.result(VectorType.of(source.element(), shape, scalable));
    }
}
