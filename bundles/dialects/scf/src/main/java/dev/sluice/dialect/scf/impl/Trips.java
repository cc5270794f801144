package dev.sluice.dialect.scf.impl;

import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** How often a loop is known to run. */
enum Trips {
    NONE,
    ONE,
    SEVERAL,
    UNKNOWN;

    static Trips of(Value lower, Value upper, Value step, boolean unsigned) {
        if (lower == upper) {
            return NONE;
        }
        BigInteger from = known(lower, unsigned);
        BigInteger to = known(upper, unsigned);
        if (from == null || to == null) {
            return UNKNOWN;
        }
        BigInteger distance = to.subtract(from);
        if (distance.signum() <= 0) {
            return NONE;
        }
        BigInteger stride = known(step, unsigned);
        if (stride == null || stride.signum() <= 0) {
            return UNKNOWN;
        }
        return stride.compareTo(distance) >= 0 ? ONE : SEVERAL;
    }

    private static @Nullable BigInteger known(Value value, boolean unsigned) {
        IntegerAttr constant = value.constantInteger();
        return constant == null ? null : unsigned ? constant.unsigned() : constant.signed();
    }
}
