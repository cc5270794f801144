package dev.sluice.dialect.math.impl;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.Elements;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.SoftFloat;
import dev.sluice.dialect.math.FloatPairOp;
import dev.sluice.dialect.math.FloatTestOp;
import dev.sluice.dialect.math.FloatUnaryOp;
import dev.sluice.dialect.math.FmaOp;
import dev.sluice.dialect.math.IntUnaryOp;
import dev.sluice.dialect.math.IpowiOp;
import dev.sluice.dialect.math.semantics.MathFunctions;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Folds functions of constants. */
final class MathFolds {
    private MathFolds() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        return builder.constant(builder.context().definitions().op(ArithOps.CONSTANT), value, type);
    }

    static @Nullable Foldable floatUnary(FloatUnaryOp op) {
        return Elements.fold(op.operation(), in -> {
            SoftFloat x = in.floating(0);
            SoftFloat result = MathFunctions.apply(op.variant(), x);
            // The NaN that comes of a domain error differs between chips, so they are left to give their own.
            return result != null && result.isNaN() && !x.isNaN() ? null : result;
        });
    }

    static @Nullable Foldable floatPair(FloatPairOp op) {
        return Elements.fold(op.operation(), in -> MathFunctions.apply(op.variant(), in.floating(0), in.floating(1)));
    }

    static @Nullable Foldable floatTest(FloatTestOp op) {
        return Elements.fold(op.operation(), in -> FixedInt.of(MathFunctions.test(op.variant(), in.floating(0))));
    }

    static @Nullable Foldable intUnary(IntUnaryOp op) {
        return Elements.fold(op.operation(), in -> MathFunctions.apply(op.variant(), in.integer(0)));
    }

    static @Nullable Foldable fma(FmaOp op) {
        return Elements.fold(op.operation(), in -> in.floating(0).multiplyAdd(in.floating(1), in.floating(2)));
    }

    static @Nullable Foldable ipowi(IpowiOp op) {
        return Elements.fold(op.operation(), in -> MathFunctions.power(in.integer(0), in.integer(1)));
    }
}
