package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Makes the constants that memref operations fold to, which are all sizes and ranks. */
final class MemrefConstants {
    private MemrefConstants() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        return value instanceof IntegerAttr && value.type() == type ? new ArithBuilder(builder).constant(value) : null;
    }
}
