package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;

/** Builds integers of the widths that the hardware takes. */
final class Integers {
    private Integers() {}

    static Value i32(Builder builder, long value) {
        return LlvmConstants.integer(builder, builder.types().i32(), value);
    }

    static Value i64(Builder builder, long value) {
        return LlvmConstants.integer(builder, builder.types().i64(), value);
    }

    /** An i64 whose attribute is an i32, which is how mlir-opt writes some of its small constants. */
    static Value smallI64(Builder builder, long value) {
        return new LlvmBuilder(builder)
                .mlirConstant(
                        builder.types().i64(), IntegerAttr.of(builder.types().i32(), value));
    }

    /** An index, converted already or not, as an i32. */
    static Value narrow(Conversion conversion, Value index) {
        return resize(
                conversion, conversion.converted(index), conversion.types().i32());
    }

    /** An index, converted already or not, as an i64. */
    static Value widen(Conversion conversion, Value index) {
        return resize(
                conversion, conversion.converted(index), conversion.types().i64());
    }

    private static Value resize(Builder builder, Value value, Type type) {
        if (value.type() == type) {
            return value;
        }
        LlvmBuilder llvm = new LlvmBuilder(builder);
        return value.type().width() > type.width() ? llvm.trunc(type, value) : llvm.sext(type, value);
    }
}
