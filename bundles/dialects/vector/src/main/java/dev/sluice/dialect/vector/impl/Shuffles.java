package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.vector.DeinterleaveOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.ShuffleOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks and folds shuffles and interleavings. */
final class Shuffles {
    private Shuffles() {}

    static void infer(OpDraft draft) {
        if (!(draft.operandAt(0).type() instanceof VectorType first)
                || !(draft.slot(ShuffleOp.MASK_SLOT) instanceof DenseArrayAttr mask)
                || mask.size() == 0) {
            throw draft.error("needs vectors, and a mask with at least one entry");
        }
        long[] shape = first.rank() == 0 ? new long[1] : first.shape();
        shape[0] = mask.size();
        draft.result(VectorType.of(first.element(), shape));
    }

    private static long length(Value vector) {
        VectorType type = (VectorType) vector.type();
        return type.rank() == 0 ? 1 : type.dim(0);
    }

    static void verify(ShuffleOp op) {
        VectorType first = (VectorType) op.v1().type();
        VectorType second = (VectorType) op.v2().type();
        int picked = Math.min(first.rank(), 1);
        if (first.rank() != second.rank() || Shapes.partType(first, picked) != Shapes.partType(second, picked)) {
            throw op.error(
                    "needs vectors that differ at most in their first dimension, but has " + first + " and " + second);
        }
        long count = length(op.v1()) + length(op.v2());
        for (long index : op.mask()) {
            if (index < Parts.POISON || index >= count) {
                throw op.error("needs mask entries from -1 to " + (count - 1) + ", but has " + index);
            }
        }
    }

    static @Nullable Foldable fold(ShuffleOp op) {
        VectorType type = (VectorType) op.vector().type();
        long[] mask = op.mask();
        if (op.v1().type() == type && countsUp(mask, 0)) {
            return op.v1();
        }
        if (op.v2().type() == type && countsUp(mask, length(op.v1()))) {
            return op.v2();
        }
        if (ArithConstants.isPoison(op.v1()) && ArithConstants.isPoison(op.v2())) {
            return Constants.poison(op);
        }
        DenseElementsAttr first = Constants.dense(op.v1());
        DenseElementsAttr second = Constants.dense(op.v2());
        if (first == null || second == null || type.rank() != 1) {
            return null;
        }
        List<Attribute> elements = new ArrayList<>();
        for (long index : mask) {
            elements.add(
                    index < first.size()
                            ? first.get((int) Math.max(index, 0))
                            : second.get((int) (index - first.size())));
        }
        return DenseElementsAttr.of(type, elements);
    }

    private static boolean countsUp(long[] mask, long start) {
        for (int i = 0; i < mask.length; i++) {
            if (mask[i] != start + i) {
                return false;
            }
        }
        return true;
    }

    static void inferInterleave(OpDraft draft) {
        VectorType half = TypeChecks.firstVector(draft);
        long[] shape = half.rank() == 0 ? new long[] {1} : half.shape();
        shape[shape.length - 1] *= 2;
        draft.result(half.withShape(shape));
    }

    static void inferDeinterleave(OpDraft draft) {
        VectorType source = TypeChecks.firstVector(draft);
        long[] shape = source.shape();
        if (shape.length == 0 || shape[shape.length - 1] % 2 != 0) {
            throw draft.error("must halve the last dimension of " + source + ", so that must be even");
        }
        shape[shape.length - 1] /= 2;
        draft.result(source.withShape(shape)).result(source.withShape(shape));
    }

    static void nameHalves(DeinterleaveOp op, ValueNamer namer) {
        namer.name(op.res1(), "res1");
        namer.name(op.res2(), "res2");
    }
}
