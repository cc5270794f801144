package dev.sluice.dialect.arith;

import dev.sluice.dialect.ub.UbOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Makes and reads constants. A vector or tensor whose elements are all equal is treated like that element. */
public final class ArithConstants {
    private ArithConstants() {}

    // Making

    public static Value index(Builder builder, long value) {
        return integer(builder, builder.types().index(), value);
    }

    /** A constant of an integer or index type, or of a vector of those. */
    public static Value integer(Builder builder, Type type, long value) {
        return splat(builder, type, IntegerAttr.of(type.elementOrSelf(), value));
    }

    public static Value integer(Builder builder, Type type, BigInteger value) {
        return splat(builder, type, IntegerAttr.of(type.elementOrSelf(), value));
    }

    /** The nearest constant of a float type, or of a vector of floats. */
    public static Value floating(Builder builder, Type type, double value) {
        return splat(builder, type, FloatAttr.of(type.elementOrSelf(), value));
    }

    public static Value bool(Builder builder, boolean value) {
        return integer(builder, builder.types().i1(), value ? 1 : 0);
    }

    /** Zero of any integer, index or float type, or of a vector of those. */
    public static Value zero(Builder builder, Type type) {
        return type.elementOrSelf() instanceof FloatType ? floating(builder, type, 0) : integer(builder, type, 0);
    }

    /** A constant with {@code element} in every place. */
    public static Value splat(Builder builder, Type type, Attribute element) {
        return new ArithBuilder(builder)
                .constant(type instanceof ShapedType shaped ? DenseElementsAttr.splat(shaped, element) : element);
    }

    /** For folders: the attribute with {@code element} in every place, or null if the type's shape is not known. */
    public static @Nullable Attribute splatAttr(Type type, Attribute element) {
        if (type instanceof ShapedType shaped) {
            return shaped.hasStaticShape() ? DenseElementsAttr.splat(shaped, element) : null;
        }
        return element;
    }

    /** As {@link #splatAttr}, for an integer. */
    public static @Nullable Attribute integerAttr(Type type, long value) {
        return splatAttr(type, IntegerAttr.of(type.elementOrSelf(), value));
    }

    // Reading

    /** The integer or index that {@code value} is known to hold in every place. */
    public static @Nullable IntegerAttr integerOf(Value value) {
        return elementOf(value) instanceof IntegerAttr integer ? integer : null;
    }

    /** The float that {@code value} is known to hold in every place. */
    public static @Nullable FloatAttr floatOf(Value value) {
        return elementOf(value) instanceof FloatAttr number ? number : null;
    }

    /** Whether it is the integer 0. */
    public static boolean isZero(Value value) {
        return elementOf(value) instanceof IntegerAttr integer && integer.isZero();
    }

    /** Whether it is the integer 1, or true. */
    public static boolean isOne(Value value) {
        return elementOf(value) instanceof IntegerAttr integer && integer.isOne();
    }

    /** Whether it is the integer -1, or true. */
    public static boolean isAllOnes(Value value) {
        return elementOf(value) instanceof IntegerAttr integer && integer.isAllOnes();
    }

    public static boolean isPoison(Value value) {
        return value.definedBy(UbOps.POISON) != null;
    }

    private static @Nullable Attribute elementOf(Value value) {
        Attribute constant = value.constant();
        return constant instanceof DenseElementsAttr dense && dense.isSplat() ? dense.get(0) : constant;
    }
}
