package dev.sluice.pass.arithtollvm.impl;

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
        return isNative(op.operand(0).type(), conversion)
                && isNative(op.result(0).type(), conversion);
    }

    private static boolean isNative(Type type, Conversion conversion) {
        if (type.elementOrSelf() instanceof FloatType element && element.width() <= WIDEST_HELD_AS_BITS) {
            return conversion.decline("LLVM has no arithmetic or conversions for " + element);
        }
        return true;
    }
}
