package dev.sluice.dialect.index.impl;

import dev.sluice.dialect.index.BoolConstantOp;
import dev.sluice.dialect.index.IndexBuilder;
import dev.sluice.dialect.index.IndexCastOp;
import dev.sluice.dialect.index.IndexConstantOp;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Makes and names constants, and checks casts. */
final class IndexHooks {
    private IndexHooks() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        if (!(value instanceof IntegerAttr integer) || integer.type() != type) {
            return null;
        }
        IndexBuilder index = new IndexBuilder(builder);
        if (type instanceof IndexType) {
            return index.constant(integer.value());
        }
        return type.isInteger(1) ? index.boolConstant(!integer.isZero()) : null;
    }

    static void nameConstant(IndexConstantOp op, ValueNamer namer) {
        namer.name(op.result(), "idx" + op.value());
    }

    static void nameBool(BoolConstantOp op, ValueNamer namer) {
        namer.name(op.result(), op.value() ? "true" : "false");
    }

    static void verifyCast(IndexCastOp op) {
        Type from = op.input().type();
        Type to = op.output().type();
        if ((from instanceof IndexType) == (to instanceof IndexType)) {
            throw op.error("must have index on just one side, but casts " + from + " to " + to);
        }
    }
}
