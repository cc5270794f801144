package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** Makes constants, and recasts values as the registers that instructions take. */
final class Registers {
    private Registers() {}

    static Value word(Builder builder, long value) {
        return LlvmConstants.integer(builder, builder.types().i32(), value);
    }

    static Value bitcast(Builder builder, Value value, Type type) {
        return value.type() == type ? value : new LlvmBuilder(builder).bitcast(type, value);
    }

    /** An unsigned integer at another width. */
    static Value resized(Builder builder, Value integer, Type type) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        if (integer.type() == type) {
            return integer;
        }
        return integer.type().width() < type.width() ? llvm.zext(type, integer) : llvm.trunc(type, integer);
    }

    /** The bits of a number or a vector as one integer. */
    static Value asInteger(Builder builder, Value value) {
        return bitcast(builder, value, IntegerType.of(builder.context(), (int) Numbers.bits(value.type())));
    }

    /** The bits of a number or a vector as one {@code i32}, padded with zeros, or as a vector of several. */
    static Value asWords(Builder builder, Value value) {
        long bits = Numbers.bits(value.type());
        Type i32 = builder.types().i32();
        return bits <= Integer.SIZE
                ? resized(builder, asInteger(builder, value), i32)
                : bitcast(builder, value, VectorType.of(i32, bits / Integer.SIZE));
    }

    /** Puts a scalar, or the elements of a shorter vector, at the start of {@code filler}. */
    static Value padded(Builder builder, Value value, Value filler) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        Value result = filler;
        for (int i = 0; i < Numbers.count(value.type()); i++) {
            Value position = word(builder, i);
            Value element = value.type() instanceof VectorType ? llvm.extractelement(value, position) : value;
            result = llvm.insertelement(result, element, position);
        }
        return result;
    }
}
