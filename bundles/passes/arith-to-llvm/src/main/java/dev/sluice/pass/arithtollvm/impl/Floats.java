package dev.sluice.pass.arithtollvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.arith.FastMathFlagsAttr;
import dev.sluice.dialect.llvm.FastmathFlags;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;

/** What all lowerings of float operations need to know. */
final class Floats {
    private static final int WIDEST_HELD_AS_BITS = 8;

    private Floats() {}

    /** Declines an operation on a float format that LLVM can only carry as an integer, and cannot compute with. */
    static boolean areNative(Operation op, Conversion conversion) {
        return isNative(op.operand(0).type(), conversion) && isNative(op.result(0).type(), conversion);
    }

    private static boolean isNative(Type type, Conversion conversion) {
        if (type.elementOrSelf() instanceof FloatType element && element.width() <= WIDEST_HELD_AS_BITS) {
            return conversion.decline("LLVM has no arithmetic or conversions for " + element);
        }
        return true;
    }

    /** The operation's fast-math flags, as LLVM numbers them: {@code reassoc} moves from the first bit to the last. */
    static FastmathFlags flags(Operation op) {
        FastMathFlags flags = FastMathFlagsAttr.cast(requireNonNull(op.attribute("fastmath"))).value();
        FastmathFlags others = FastmathFlags.of(flags.bits() >> 1);
        return flags.has(FastMathFlags.REASSOC) ? others.or(FastmathFlags.REASSOC) : others;
    }
}
