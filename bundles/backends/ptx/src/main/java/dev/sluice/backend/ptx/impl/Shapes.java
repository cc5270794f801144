package dev.sluice.backend.ptx.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.math.BigInteger;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** How a value of each type is spread over registers. */
final class Shapes {
    /** A value is held in registers, so one that is larger belongs in memory. */
    private static final long MAX_VALUE_BYTES = 1 << 16;

    private static final int MAX_INTEGER_WIDTH = 1024;

    private final Code code;

    Shapes(Code code) {
        this.code = code;
    }

    /** The bits of a number or pointer. */
    static int width(Type scalar) {
        if (scalar instanceof IntegerType && scalar.width() > 0 && scalar.width() <= MAX_INTEGER_WIDTH) {
            return scalar.width();
        }
        if (scalar instanceof FloatType) {
            return Floats.Format.of(scalar).width;
        }
        if (PointerType.is(scalar)) {
            return 64;
        }
        throw new UnsupportedException("the type " + scalar);
    }

    /** The bytes that a type takes in memory. */
    static long size(Type type) {
        if (!TypeLayout.isSized(type)) {
            throw new UnsupportedException("the type " + type);
        }
        return TypeLayout.size(type);
    }

    static boolean isScalar(Type type) {
        return !(type instanceof VectorType) && !LlvmTypes.isAggregate(type);
    }

    /** The number of lanes of a vector, or of parts of an aggregate. */
    static int partCount(Type type) {
        if (type instanceof VectorType vector && vector.isScalable()) {
            throw new UnsupportedException("scalable vectors");
        }
        long count = type instanceof VectorType vector ? vector.elementCount() : LlvmTypes.partCount(type);
        if (count > MAX_VALUE_BYTES || size(type) > MAX_VALUE_BYTES) {
            throw new UnsupportedException("values of more than " + MAX_VALUE_BYTES + " bytes");
        }
        return (int) count;
    }

    static Type part(Type type, int index) {
        return type instanceof VectorType vector ? vector.element() : requireNonNull(LlvmTypes.part(type, index));
    }

    /** The distance of a part from the start of its vector or aggregate. */
    static long offset(Type type, int index) {
        if (type instanceof VectorType vector) {
            return (long) index * width(vector.element()) / 8;
        }
        return StructType.is(type) ? TypeLayout.fieldOffset(type, index) : index * size(part(type, 0));
    }

    /** New registers for a value. */
    Operand fresh(Type type) {
        if (!isScalar(type)) {
            return Operand.group(partCount(type), i -> fresh(part(type, i)));
        }
        int width = width(type);
        if (width > 64) {
            return Operand.group(WideIntegers.limbCount(width), i -> code.register(RegisterClass.B64));
        }
        return code.register(type instanceof FloatType ? RegisterClass.ofFloat(width) : RegisterClass.ofInteger(width));
    }

    /** A constant, which is zero for null and for what is undefined. */
    Operand constant(Type type, @Nullable Attribute value) {
        if (isScalar(type)) {
            return scalar(type, ConstantParts.bits(type, value));
        }
        int count = partCount(type);
        if (type instanceof VectorType && ConstantParts.isUniform(value)) {
            return new Operand.Group(
                    Collections.nCopies(count, constant(part(type, 0), ConstantParts.part(type, value, 0))));
        }
        return Operand.group(count, i -> constant(part(type, i), ConstantParts.part(type, value, i)));
    }

    private Operand scalar(Type type, BigInteger bits) {
        int width = width(type);
        if (type instanceof FloatType && width == 16) {
            // Half-precision instructions take no constants.
            return code.compute(RegisterClass.B16, "mov.b16", Operand.u32(bits.longValue()));
        }
        return Integers.constant(code, bits, width);
    }
}
