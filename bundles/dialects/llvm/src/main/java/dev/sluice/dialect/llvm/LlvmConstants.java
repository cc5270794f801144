package dev.sluice.dialect.llvm;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Makes and reads {@code llvm.mlir.constant}, whose attribute need not have the type of its result. */
public final class LlvmConstants {
    private LlvmConstants() {}

    /** An integer, or a vector that has it in every element. */
    public static Value integer(Builder builder, Type type, long value) {
        return splat(builder, type, IntegerAttr.of(type.elementOrSelf(), value));
    }

    /** The nearest float, or a vector that has it in every element. */
    public static Value floating(Builder builder, Type type, double value) {
        return splat(builder, type, FloatAttr.of(type.elementOrSelf(), value));
    }

    /** A number, or a vector that has it in every element. */
    public static Value splat(Builder builder, Type type, Attribute element) {
        return new LlvmBuilder(builder).mlirConstant(type, splat(type, element));
    }

    /** The attribute that {@link #splat(Builder, Type, Attribute)} would give its operation. */
    public static Attribute splat(Type type, Attribute element) {
        return type instanceof VectorType vector ? DenseElementsAttr.splat(vector, element) : element;
    }

    /** The value of a constant scalar integer, under the type of {@code value} itself; null for anything else. */
    public static @Nullable IntegerAttr integerOf(Value value) {
        IntegerAttr constant = value.constantInteger();
        return constant != null && value.type() instanceof IntegerType
                ? (IntegerAttr) as(value.type(), constant)
                : null;
    }

    /**
     * What an integer or float attribute stands for in a constant of a scalar type. An integer is sign-extended or
     * cut, and a float under an integer type gives its bits.
     */
    public static Attribute as(Type scalar, Attribute number) {
        if (number.type() == scalar) {
            return number;
        }
        if (number instanceof FloatAttr real) {
            return scalar instanceof IntegerType ? IntegerAttr.of(scalar, real.allBits()) : real.convert(scalar);
        }
        IntegerAttr integer = (IntegerAttr) number;
        boolean unsigned = integer.type() instanceof IntegerType type && (type.isUnsigned() || type.width() == 1);
        if (integer.width() <= 64 && scalar.width() <= 64) {
            return IntegerAttr.of(scalar, unsigned ? integer.unsignedValue() : integer.value());
        }
        return IntegerAttr.of(scalar, unsigned ? integer.unsigned() : integer.signed());
    }
}
