package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ConstantOp;
import dev.sluice.dialect.arith.WrappingBinaryOp;
import dev.sluice.dialect.ub.PoisonAttr;
import dev.sluice.dialect.ub.UbBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DenseResourceAttr;
import dev.sluice.ir.attribute.DenseStringsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.SparseElementsAttr;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Makes, checks and names {@code arith.constant}. */
final class ConstantHooks {
    private ConstantHooks() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        if (PoisonAttr.is(value)) {
            return new UbBuilder(builder).poison(type);
        }
        return value.type() == type && objectionTo(value) == null ? new ArithBuilder(builder).constant(value) : null;
    }

    static void verify(ConstantOp op) {
        String objection = objectionTo(op.value());
        if (objection != null) {
            throw op.error(objection);
        }
    }

    private static @Nullable String objectionTo(Attribute value) {
        if (value instanceof IntegerAttr) {
            boolean hasSign = value.type() instanceof IntegerType integer && !integer.isSignless();
            return hasSign ? "cannot have the type " + value.type() + "; use a signless integer" : null;
        }
        if (!(value instanceof FloatAttr || isElements(value))) {
            return "expects an integer, a float or elements, but has " + value;
        }
        boolean scalable = value.type() instanceof VectorType vector && vector.isScalable();
        boolean splat = value instanceof DenseElementsAttr dense && dense.isSplat();
        return scalable && !splat ? "must give all elements of a scalable vector the same value" : null;
    }

    private static boolean isElements(Attribute value) {
        return value instanceof DenseElementsAttr
                || value instanceof SparseElementsAttr
                || value instanceof DenseResourceAttr
                || value instanceof DenseStringsAttr;
    }

    static void name(ConstantOp op, ValueNamer namer) {
        namer.name(op.result(), op.value() instanceof IntegerAttr integer ? nameOf(integer) : "cst");
    }

    private static String nameOf(IntegerAttr integer) {
        if (integer.type().isInteger(1)) {
            return integer.isZero() ? "false" : "true";
        }
        StringBuilder name = new StringBuilder("c");
        if (integer.width() <= Long.SIZE) {
            name.append(integer.value());
        } else {
            name.append(integer.signed());
        }
        if (integer.type() instanceof IntegerType) {
            name.append("_i").append(integer.width());
        }
        return name.toString();
    }

    /** Names a constant multiple of the length of scalable vectors, as {@code %c4_vscale}. */
    static void nameScaled(WrappingBinaryOp op, ValueNamer namer) {
        if (op.result().type() instanceof IndexType) {
            IntegerAttr factor = isVscale(op.lhs())
                    ? op.rhs().constantInteger()
                    : isVscale(op.rhs()) ? op.lhs().constantInteger() : null;
            if (factor != null) {
                namer.name(op.result(), nameOf(factor) + "_vscale");
            }
        }
    }

    private static boolean isVscale(Value value) {
        return value.definedBy("vector.vscale") != null;
    }
}
