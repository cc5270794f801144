package dev.sluice.dialect.arith.semantics;

import dev.sluice.dialect.arith.ArithOps;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** What the operations on two integers of one width compute. */
public enum IntegerFunction {
    ADDI(true),
    SUBI(true),
    MULI(true),
    DIVSI(true),
    DIVUI(false),
    CEILDIVSI(true),
    CEILDIVUI(false),
    FLOORDIVSI(true),
    REMSI(true),
    REMUI(false),
    ANDI(true),
    ORI(true),
    XORI(true),
    SHLI(true),
    SHRSI(true),
    SHRUI(false),
    MAXSI(true),
    MAXUI(false),
    MINSI(true),
    MINUI(false);

    private final boolean signed;

    IntegerFunction(boolean signed) {
        this.signed = signed;
    }

    /** The function of the operation with the given name. */
    public static IntegerFunction of(String opName) {
        return switch (opName) {
            case ArithOps.ADDI -> ADDI;
            case ArithOps.SUBI -> SUBI;
            case ArithOps.MULI -> MULI;
            case ArithOps.DIVSI -> DIVSI;
            case ArithOps.DIVUI -> DIVUI;
            case ArithOps.CEILDIVSI -> CEILDIVSI;
            case ArithOps.CEILDIVUI -> CEILDIVUI;
            case ArithOps.FLOORDIVSI -> FLOORDIVSI;
            case ArithOps.REMSI -> REMSI;
            case ArithOps.REMUI -> REMUI;
            case ArithOps.ANDI -> ANDI;
            case ArithOps.ORI -> ORI;
            case ArithOps.XORI -> XORI;
            case ArithOps.SHLI -> SHLI;
            case ArithOps.SHRSI -> SHRSI;
            case ArithOps.SHRUI -> SHRUI;
            case ArithOps.MAXSI -> MAXSI;
            case ArithOps.MAXUI -> MAXUI;
            case ArithOps.MINSI -> MINSI;
            case ArithOps.MINUI -> MINUI;
            default -> throw new IllegalArgumentException(opName + " is no function of two integers");
        };
    }

    /** The result, wrapped to the operands' width; null where it is undefined or poison whatever the flags. */
    public @Nullable FixedInt apply(FixedInt lhs, FixedInt rhs) {
        return isDefined(lhs, rhs) ? lhs.wrap(unbounded(lhs, rhs, signed)) : null;
    }

    /** Whether a defined result would differ at a greater width, which {@code nsw} and {@code nuw} promise it does not. */
    public boolean wraps(FixedInt lhs, FixedInt rhs, boolean asSigned) {
        return FixedInt.exactly(lhs.width(), unbounded(lhs, rhs, asSigned), asSigned) == null;
    }

    /** The bits of a defined result that lie just above those that {@link #apply} keeps. */
    public FixedInt high(FixedInt lhs, FixedInt rhs, boolean asSigned) {
        return lhs.wrap(unbounded(lhs, rhs, asSigned).shiftRight(lhs.width()));
    }

    private boolean isDefined(FixedInt lhs, FixedInt rhs) {
        return switch (this) {
            case DIVSI, CEILDIVSI, FLOORDIVSI -> !rhs.isZero() && !wraps(lhs, rhs, true);
            case DIVUI, CEILDIVUI, REMSI, REMUI -> !rhs.isZero();
            case SHLI, SHRSI, SHRUI -> rhs.unsigned().compareTo(BigInteger.valueOf(lhs.width())) < 0;
            default -> true;
        };
    }

    private BigInteger unbounded(FixedInt lhs, FixedInt rhs, boolean asSigned) {
        BigInteger a = lhs.read(asSigned);
        BigInteger b = rhs.read(asSigned);
        return switch (this) {
            case ADDI -> a.add(b);
            case SUBI -> a.subtract(b);
            case MULI -> a.multiply(b);
            case DIVSI, DIVUI -> a.divide(b);
            case CEILDIVSI, CEILDIVUI -> floorDivide(a.negate(), b).negate();
            case FLOORDIVSI -> floorDivide(a, b);
            case REMSI, REMUI -> a.remainder(b);
            case ANDI -> a.and(b);
            case ORI -> a.or(b);
            case XORI -> a.xor(b);
            case SHLI -> a.shiftLeft(rhs.unsigned().intValue());
            case SHRSI, SHRUI -> a.shiftRight(rhs.unsigned().intValue());
            case MAXSI, MAXUI -> a.max(b);
            case MINSI, MINUI -> a.min(b);
        };
    }

    private static BigInteger floorDivide(BigInteger a, BigInteger b) {
        BigInteger[] division = a.divideAndRemainder(b);
        return division[1].signum() == -b.signum() ? division[0].subtract(BigInteger.ONE) : division[0];
    }

    // Laws

    /** Whether {@code f(x, rhs) = x} for every x. */
    public boolean isIdentity(FixedInt rhs) {
        return switch (this) {
            case ADDI, SUBI, ORI, XORI, SHLI, SHRSI, SHRUI -> rhs.isZero();
            case MULI, DIVSI, DIVUI, CEILDIVSI, CEILDIVUI, FLOORDIVSI -> isOne(rhs);
            case ANDI -> isGreatest(rhs, false);
            case MAXSI, MAXUI -> isLeast(rhs, signed);
            case MINSI, MINUI -> isGreatest(rhs, signed);
            case REMSI, REMUI -> false;
        };
    }

    /** What {@code f(x, rhs)} is for every x, if that is one value. */
    public @Nullable FixedInt regardlessOfLhs(FixedInt rhs) {
        return switch (this) {
            case MULI, ANDI -> rhs.isZero() ? rhs : null;
            case ORI -> isGreatest(rhs, false) ? rhs : null;
            case MAXSI, MAXUI -> isGreatest(rhs, signed) ? rhs : null;
            case MINSI, MINUI -> isLeast(rhs, signed) ? rhs : null;
            case REMSI, REMUI -> isOne(rhs) ? rhs.wrap(BigInteger.ZERO) : null;
            default -> null;
        };
    }

    /** Whether {@code f(x, x) = x}. */
    public boolean isIdempotent() {
        return switch (this) {
            case ANDI, ORI, MAXSI, MAXUI, MINSI, MINUI -> true;
            default -> false;
        };
    }

    /** Whether {@code f(x, x) = 0}. */
    public boolean cancelsItself() {
        return this == SUBI || this == XORI;
    }

    private static boolean isOne(FixedInt value) {
        return value.unsigned().equals(BigInteger.ONE);
    }

    private static boolean isLeast(FixedInt value, boolean asSigned) {
        return value.equals(FixedInt.least(value.width(), asSigned));
    }

    private static boolean isGreatest(FixedInt value, boolean asSigned) {
        return value.equals(FixedInt.greatest(value.width(), asSigned));
    }
}
