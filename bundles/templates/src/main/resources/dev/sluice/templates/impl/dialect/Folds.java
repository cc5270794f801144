package @package@.impl;

import @package@.DistanceOp;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The methods that the definition names. */
final class Folds {
    private Folds() {}

    /** What the operation is known to give: a value, a constant, or null if it must be computed. */
    static @Nullable Foldable distance(DistanceOp op) {
        if (op.lhs() == op.rhs()) {
            return IntegerAttr.of(op.result().type(), 0);
        }
        // The operation is commutative, so a lone constant has been moved to the right.
        IntegerAttr rhs = op.rhs().constantInteger();
        return rhs != null && rhs.isZero() ? op.lhs() : null;
    }

    /** Makes the operation that stands for a constant that a folder gave. */
    static Value materialize(Builder builder, Attribute value, Type type) {
        return new ArithBuilder(builder).constant(value);
    }
}
