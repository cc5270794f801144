package dev.sluice.dialect.arith.semantics;

import dev.sluice.dialect.arith.ArithOps;
import org.jspecify.annotations.Nullable;

/** What the operations on two floats of one format compute. */
public enum FloatFunction {
    ADDF,
    SUBF,
    MULF,
    DIVF,
    REMF,
    MAXIMUMF,
    MINIMUMF,
    MAXNUMF,
    MINNUMF;

    /** The function of the operation with the given name. */
    public static FloatFunction of(String opName) {
        return switch (opName) {
            case ArithOps.ADDF -> ADDF;
            case ArithOps.SUBF -> SUBF;
            case ArithOps.MULF -> MULF;
            case ArithOps.DIVF -> DIVF;
            case ArithOps.REMF -> REMF;
            case ArithOps.MAXIMUMF -> MAXIMUMF;
            case ArithOps.MINIMUMF -> MINIMUMF;
            case ArithOps.MAXNUMF -> MAXNUMF;
            case ArithOps.MINNUMF -> MINNUMF;
            default -> throw new IllegalArgumentException(opName + " is no function of two floats");
        };
    }

    /** The result; null for a division by zero in a format that has neither infinity nor NaN. */
    public @Nullable SoftFloat apply(SoftFloat lhs, SoftFloat rhs) {
        if ((this == DIVF || this == REMF) && rhs.isZero() && !rhs.format().hasNaN()) {
            return null;
        }
        return switch (this) {
            case ADDF -> lhs.add(rhs);
            case SUBF -> lhs.subtract(rhs);
            case MULF -> lhs.multiply(rhs);
            case DIVF -> lhs.divide(rhs);
            case REMF -> lhs.remainder(rhs);
            case MAXIMUMF, MINIMUMF -> lhs.isNaN() || rhs.isNaN() ? lhs.firstNaN(rhs) : extreme(lhs, rhs);
            case MAXNUMF, MINNUMF -> rhs.isNaN() ? lhs : lhs.isNaN() ? rhs : extreme(lhs, rhs);
        };
    }

    private SoftFloat extreme(SoftFloat lhs, SoftFloat rhs) {
        boolean lhsIsLess = lhs.isNegative() != rhs.isNegative() ? lhs.isNegative() : lhs.compare(rhs) == Order.LESS;
        return lhsIsLess == (this == MINIMUMF || this == MINNUMF) ? lhs : rhs;
    }

    // Laws

    /** Whether {@code f(x, rhs) = x} for every x, both zeros and NaN among them. */
    public boolean isIdentity(SoftFloat rhs) {
        return switch (this) {
            case ADDF -> rhs.isNegative() && rhs.isZero();
            case SUBF -> !rhs.isNegative() && rhs.isZero();
            case MULF, DIVF -> rhs.isOne();
            case MAXIMUMF -> rhs.isInfinite() && rhs.isNegative();
            case MINIMUMF -> rhs.isInfinite() && !rhs.isNegative();
            case MAXNUMF, MINNUMF -> rhs.isNaN();
            case REMF -> false;
        };
    }

    /** Whether {@code f(x, x) = x}. */
    public boolean isIdempotent() {
        return this == MAXIMUMF || this == MINIMUMF || this == MAXNUMF || this == MINNUMF;
    }
}
