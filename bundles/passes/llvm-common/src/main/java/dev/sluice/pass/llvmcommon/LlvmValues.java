package dev.sluice.pass.llvmcommon;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.arith.FastMathFlagsAttr;
import dev.sluice.dialect.llvm.FastmathFlags;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;

/** Builds the small computations that many lowerings need. */
public final class LlvmValues {
    private LlvmValues() {}

    /** A constant as wide as an index. */
    public static Value index(Conversion conversion, long number) {
        return new LlvmBuilder(conversion)
                .mlirConstant(
                        conversion.typeConverter().indexType(),
                        IntegerAttr.of(conversion.types().index(), number));
    }

    /** The address {@code count} elements after {@code pointer}. */
    public static Value advance(Builder builder, Value pointer, Type element, GepIndex count) {
        return GepIndex.gep(builder, pointer, element, GepNoWrapFlags.NONE, count);
    }

    /** The bytes that {@code count} elements take, as wide as an index. */
    public static Value sizeOf(Conversion conversion, Type element, GepIndex count) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value start = llvm.mlirZero(PointerType.of(conversion.context()));
        Value end = advance(conversion, start, element, count);
        return llvm.ptrtoint(conversion.typeConverter().indexType(), end);
    }

    /** The pointer itself, or its cast to another address space. */
    public static Value inAddressSpace(Builder builder, Value pointer, Type pointerType) {
        return pointer.type() == pointerType ? pointer : new LlvmBuilder(builder).addrspacecast(pointerType, pointer);
    }

    /** The operation's fast-math flags, as LLVM numbers them: {@code reassoc} moves from the first bit to the last. */
    public static FastmathFlags fastmathFlags(Operation op) {
        FastMathFlags flags =
                FastMathFlagsAttr.cast(requireNonNull(op.attribute("fastmath"))).value();
        FastmathFlags others = FastmathFlags.of(flags.bits() >> 1);
        return flags.has(FastMathFlags.REASSOC) ? others.or(FastmathFlags.REASSOC) : others;
    }
}
