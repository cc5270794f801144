package dev.sluice.ir.lab.impl;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.lab.AddOp;
import dev.sluice.ir.lab.LabBuilder;
import dev.sluice.ir.lab.LessOp;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

public final class LabHooks {
    private LabHooks() {}

    static Value materialize(Builder builder, Attribute value, Type type) {
        return new LabBuilder(builder).constant((IntegerAttr) value);
    }

    static @Nullable Foldable add(AddOp op) {
        IntegerAttr lhs = op.lhs().constantInteger();
        IntegerAttr rhs = op.rhs().constantInteger();
        return lhs == null || rhs == null ? null : IntegerAttr.of(lhs.type(), lhs.value() + rhs.value());
    }

    static @Nullable String featureOfLess(LessOp op) {
        return op.lhs().type() instanceof VectorType ? "wide" : null;
    }

    public static Attribute wrapTimeout(Context context, Duration timeout) {
        return IntegerAttr.of(context.types().i64(), timeout.toMillis());
    }

    public static Duration unwrapTimeout(Attribute attribute) {
        return Duration.ofMillis(((IntegerAttr) attribute).value());
    }
}
