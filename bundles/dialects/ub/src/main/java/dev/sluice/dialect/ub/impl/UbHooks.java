package dev.sluice.dialect.ub.impl;

import dev.sluice.dialect.ub.PoisonAttr;
import dev.sluice.dialect.ub.PoisonOp;
import dev.sluice.dialect.ub.UbBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Makes and checks poison. */
final class UbHooks {
    private UbHooks() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        return PoisonAttr.is(value) ? new UbBuilder(builder).poison(type) : null;
    }

    static void verifyPoison(PoisonOp op) {
        if (!PoisonAttr.is(op.value())) {
            throw op.error("expects #ub.poison as its value, but has " + op.value());
        }
    }
}
