package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.vector.BitcastOp;
import dev.sluice.dialect.vector.BroadcastOp;
import dev.sluice.dialect.vector.ShapeCastOp;
import dev.sluice.dialect.vector.TransposeOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import org.jspecify.annotations.Nullable;

/** Folds the operations that give a whole vector another type. */
final class ReshapeFolds {
    private ReshapeFolds() {}

    static @Nullable Foldable broadcast(BroadcastOp op) {
        Attribute uniform = Constants.uniform(op.source(), op.vectorType());
        return uniform != null ? uniform : skipRepeat(op.operation());
    }

    static @Nullable Foldable shapeCast(ShapeCastOp op) {
        DenseElementsAttr dense = Constants.dense(op.source());
        if (dense != null) {
            return dense.withType(op.resultType());
        }
        return ArithConstants.isPoison(op.source()) ? Constants.poison(op) : skipRepeat(op.operation());
    }

    static @Nullable Foldable bitcast(BitcastOp op) {
        DenseElementsAttr dense = Constants.dense(op.source());
        int width = op.resultType().element().width();
        if (dense != null && width != 0 && width == op.sourceType().element().width()) {
            return dense.withType(op.resultType());
        }
        return skipRepeat(op.operation());
    }

    /** For an operation that its result type defines, so that of two in a row only the second matters. */
    private static @Nullable Foldable skipRepeat(Operation op) {
        Value source = op.operand(0);
        if (source.type() == op.result().type()) {
            return source;
        }
        Operation earlier = source.definedBy(op.name());
        if (earlier == null) {
            return null;
        }
        if (earlier.operand(0).type() == op.result().type()) {
            return earlier.operand(0);
        }
        op.setOperand(0, earlier.operand(0));
        return Foldable.IN_PLACE;
    }

    static @Nullable Foldable transpose(TransposeOp op) {
        Attribute uniform = Constants.uniform(op.vector(), op.resultType());
        if (uniform != null) {
            return uniform;
        }
        long[] permutation = op.permutation();
        TransposeOp earlier = TransposeOp.match(op.vector());
        boolean identity = true;
        for (int dim = 0; dim < permutation.length; dim++) {
            if (earlier != null) {
                permutation[dim] = earlier.permutation()[(int) permutation[dim]];
            }
            identity &= permutation[dim] == dim;
        }
        if (earlier == null) {
            return identity ? op.vector() : null;
        }
        if (identity) {
            return earlier.vector();
        }
        op.operation().setOperand(0, earlier.vector());
        op.setPermutation(permutation);
        return Foldable.IN_PLACE;
    }
}
