package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.ub.PoisonAttr;
import dev.sluice.dialect.ub.UbBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Reads and makes the constants that vector operations fold to. */
final class Constants {
    /** Folding makes no larger constant than this, unless its elements are all equal. */
    static final int MAX_ELEMENTS = 1024;

    private Constants() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        if (PoisonAttr.is(value)) {
            return new UbBuilder(builder).poison(type);
        }
        boolean hasSign = type instanceof IntegerType integer && !integer.isSignless();
        return value.type() == type && !hasSign ? new ArithBuilder(builder).constant(value) : null;
    }

    static Attribute poison(OpView op) {
        return PoisonAttr.of(op.context());
    }

    /** A constant scalar as a vector of one element, or a constant vector as it is. */
    static @Nullable DenseElementsAttr dense(Value value) {
        Attribute constant = value.constant();
        if ((constant instanceof IntegerAttr || constant instanceof FloatAttr) && constant.type() == value.type()) {
            return DenseElementsAttr.splat(VectorType.of(value.type(), 1), constant);
        }
        return constant instanceof DenseElementsAttr dense && dense.type() == value.type() ? dense : null;
    }

    /** What any rearrangement of {@code source} gives, if that is poison or has one constant in every place. */
    static @Nullable Attribute uniform(Value source, VectorType result) {
        if (ArithConstants.isPoison(source)) {
            return PoisonAttr.of(source.context());
        }
        DenseElementsAttr dense = dense(source);
        return dense != null && dense.isSplat() ? DenseElementsAttr.splat(result, dense.get(0)) : null;
    }
}
