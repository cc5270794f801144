package dev.sluice.transform.toy.impl;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.toy.AddOp;
import dev.sluice.transform.toy.NegOp;
import org.jspecify.annotations.Nullable;

/** The behaviour of the test dialect. */
public final class ToyHooks {
    private ToyHooks() {}

    public static Value materialize(Builder builder, Attribute value, Type type) {
        return builder.create(
                        builder.draft("toy.constant").attribute("value", value).result(type))
                .result();
    }

    public static @Nullable Foldable fold(AddOp op) {
        IntegerAttr lhs = op.lhs().constantInteger();
        IntegerAttr rhs = op.rhs().constantInteger();
        if (lhs != null && rhs != null) {
            return IntegerAttr.of(lhs.type(), lhs.value() + rhs.value());
        }
        return rhs != null && rhs.value() == 0 ? op.lhs() : null;
    }

    public static boolean dropDoubleNegation(NegOp op, Rewriter rewriter) {
        Operation inner = op.input().definedBy("toy.neg");
        if (inner != null) {
            rewriter.replace(op.operation(), inner.operand(0));
        }
        return inner != null;
    }
}
