package dev.sluice.dialect.amdgpu;

import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Questions about a number or a vector of numbers. */
public final class Numbers {
    private Numbers() {}

    /** The elements of a vector, and 1 for a scalar. */
    public static int count(Type type) {
        return type instanceof VectorType vector ? (int) vector.elementCount() : 1;
    }

    /** The bits of all elements together; 0 unless they are integers or floats. */
    public static long bits(Type type) {
        Type element = type instanceof VectorType vector ? vector.element() : type;
        return element instanceof IntegerType || element instanceof FloatType
                ? (long) count(type) * element.width()
                : 0;
    }

    /** The format of the elements, if they are floats. */
    public static @Nullable FloatFormat format(Type type) {
        return type.elementOrSelf() instanceof FloatType floats ? floats.format() : null;
    }

    /** What the names of instructions call the elements: {@code f16}, {@code iu8}, {@code bf8} and so on. */
    public static String mnemonic(Type type) {
        FloatFormat format = format(type);
        if (format == null) {
            return "iu" + type.elementOrSelf().width();
        }
        return switch (format) {
            case F8E4M3FN, F8E4M3FNUZ -> "fp8";
            case F8E5M2, F8E5M2FNUZ -> "bf8";
            case F6E2M3FN -> "fp6";
            case F6E3M2FN -> "bf6";
            case F4E2M1FN -> "fp4";
            default -> format.spelling();
        };
    }

    /** Whether the elements are floats of 8 bits or fewer. */
    public static boolean isNarrowFloat(Type type) {
        return type.elementOrSelf() instanceof FloatType floats && floats.width() <= Byte.SIZE;
    }
}
