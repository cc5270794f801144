package dev.sluice.dialect.arith.semantics;

import dev.sluice.dialect.arith.RoundingMode;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A float of any format, with the arithmetic of IEEE 754. Each result is computed exactly and rounded once, to nearest
 * with ties to even. A NaN operand gives the first such operand, made quiet.
 */
public final class SoftFloat implements Scalar {
    private final FloatFormat format;
    private final BigInteger bits;

    private SoftFloat(FloatFormat format, BigInteger bits) {
        this.format = format;
        this.bits = bits;
    }

    public static SoftFloat ofBits(FloatFormat format, BigInteger bits) {
        return new SoftFloat(format, bits);
    }

    public static SoftFloat of(FloatAttr constant) {
        return ofBits(constant.format(), constant.allBits());
    }

    public static SoftFloat nearest(FloatFormat format, double value) {
        return ofBits(format, format.encode(value));
    }

    public static SoftFloat nearest(FloatFormat format, BigInteger integer) {
        return ofBits(format, format.encode(integer.signum() < 0, integer.abs(), 0));
    }

    public FloatFormat format() {
        return format;
    }

    @Override
    public BigInteger bits() {
        return bits;
    }

    @Override
    public FloatAttr toAttribute(Type type) {
        return FloatAttr.ofBits(type, bits);
    }

    // Classes of number

    public boolean isNaN() {
        return format.isNaN(bits);
    }

    public boolean isInfinite() {
        return format.isInfinite(bits);
    }

    public boolean isFinite() {
        return !isNaN() && !isInfinite();
    }

    public boolean isZero() {
        return isFinite() && significand().signum() == 0;
    }

    public boolean isOne() {
        return exponent() == -format.fractionBits()
                && !isNegative()
                && significand().equals(BigInteger.ONE.shiftLeft(format.fractionBits()));
    }

    public boolean isNormal() {
        return isFinite() && significand().bitLength() == format.precision();
    }

    /** Whether the sign bit is set. */
    public boolean isNegative() {
        return format.isNegative(bits);
    }

    /** Where this stands to another number of its format. The two zeros are equal. */
    public Order compare(SoftFloat other) {
        if (isNaN() || other.isNaN()) {
            return Order.UNORDERED;
        }
        return Order.of(rank().compareTo(other.rank()));
    }

    /** Encodings of one sign are ordered as their magnitudes are. */
    private BigInteger rank() {
        return isNegative() ? abs().bits.negate() : bits;
    }

    // Signs

    public SoftFloat withSign(boolean negative) {
        if (negative == isNegative()) {
            return this;
        }
        if (!format.hasSign()) {
            return invalid();
        }
        boolean signless = !format.hasNegativeZero() && (isZero() || isNaN());
        return signless ? this : with(bits.flipBit(format.width() - 1));
    }

    public SoftFloat negate() {
        return withSign(!isNegative());
    }

    public SoftFloat abs() {
        return withSign(false);
    }

    // Arithmetic

    public SoftFloat add(SoftFloat other) {
        return sum(other, other.isNegative());
    }

    public SoftFloat subtract(SoftFloat other) {
        return sum(other, !other.isNegative());
    }

    private SoftFloat sum(SoftFloat other, boolean otherNegative) {
        if (isNaN() || other.isNaN()) {
            return firstNaN(other);
        }
        if (other.isInfinite()) {
            return isInfinite() && isNegative() != otherNegative ? invalid() : infinity(otherNegative);
        }
        return plusExact(otherNegative, other.significand(), other.exponent());
    }

    /** Adds {@code magnitude * 2^exponent}, with a sign. */
    private SoftFloat plusExact(boolean negative, BigInteger magnitude, int exponent) {
        if (isInfinite()) {
            return this;
        }
        int unit = Math.min(exponent, exponent());
        BigInteger sum =
                signed(isNegative(), inUnitsOf(unit)).add(signed(negative, magnitude.shiftLeft(exponent - unit)));
        boolean sumNegative = sum.signum() == 0 ? negative && isNegative() : sum.signum() < 0;
        return with(format.encode(sumNegative, sum.abs(), unit));
    }

    public SoftFloat multiply(SoftFloat other) {
        if (isNaN() || other.isNaN()) {
            return firstNaN(other);
        }
        boolean negative = isNegative() != other.isNegative();
        if (isInfinite() || other.isInfinite()) {
            return isZero() || other.isZero() ? invalid() : infinity(negative);
        }
        return with(
                format.encode(negative, significand().multiply(other.significand()), exponent() + other.exponent()));
    }

    /** {@code this * factor + addend}, rounded once. */
    public SoftFloat multiplyAdd(SoftFloat factor, SoftFloat addend) {
        if (!isFinite() || !factor.isFinite() || addend.isNaN()) {
            return multiply(factor).add(addend);
        }
        BigInteger product = significand().multiply(factor.significand());
        return addend.plusExact(isNegative() != factor.isNegative(), product, exponent() + factor.exponent());
    }

    public SoftFloat divide(SoftFloat other) {
        if (isNaN() || other.isNaN()) {
            return firstNaN(other);
        }
        boolean negative = isNegative() != other.isNegative();
        if (isInfinite() || other.isZero()) {
            return other.isInfinite() || isZero() ? invalid() : infinity(negative);
        }
        if (other.isInfinite()) {
            return with(format.encode(negative, BigInteger.ZERO, 0));
        }
        int unit = Math.min(exponent(), other.exponent());
        return with(format.encodeQuotient(negative, inUnitsOf(unit), other.inUnitsOf(unit)));
    }

    /** What a division toward zero leaves over, as C's {@code fmod} gives it. */
    public SoftFloat remainder(SoftFloat other) {
        if (isNaN() || other.isNaN()) {
            return firstNaN(other);
        }
        if (isInfinite() || other.isZero()) {
            return invalid();
        }
        if (other.isInfinite()) {
            return this;
        }
        int unit = Math.min(exponent(), other.exponent());
        return with(format.encode(isNegative(), inUnitsOf(unit).mod(other.inUnitsOf(unit)), unit));
    }

    public SoftFloat sqrt() {
        if (isNaN()) {
            return quiet();
        }
        if (isNegative() || isInfinite()) {
            return isZero() || !isNegative() ? this : invalid();
        }
        // An even exponent, low enough for two more bits than are kept. A third says whether anything was left over.
        int unit = (exponent() - 2 * (format.precision() + 2)) & ~1;
        BigInteger[] root = inUnitsOf(unit).sqrtAndRemainder();
        BigInteger sticky = root[0].shiftLeft(1).add(BigInteger.valueOf(root[1].signum()));
        return with(format.encode(false, sticky, unit / 2 - 1));
    }

    // Conversions

    /** The nearest number of another format. */
    public SoftFloat convert(FloatFormat other) {
        return ofBits(other, other.convert(format, bits));
    }

    /** The same number in another format, or null if that has none. */
    public @Nullable SoftFloat convertExactly(FloatFormat other) {
        SoftFloat converted = convert(other);
        boolean sameClass = converted.isNaN() == isNaN() && converted.isInfinite() == isInfinite();
        return sameClass && converted.convert(format).bits.equals(bits) ? converted : null;
    }

    public double toDouble() {
        return format.toDouble(bits);
    }

    /** The integer that a finite number rounds to. */
    public BigInteger toInteger(RoundingMode mode) {
        BigInteger whole = inUnitsOf(0);
        int fractionBits = -exponent();
        int lowest = significand().getLowestSetBit();
        if (lowest < 0 || lowest >= fractionBits) {
            return signed(isNegative(), whole);
        }
        boolean atLeastHalf = significand().testBit(fractionBits - 1);
        boolean away =
                switch (mode) {
                    case TO_NEAREST_EVEN -> atLeastHalf && (lowest < fractionBits - 1 || whole.testBit(0));
                    case TO_NEAREST_AWAY -> atLeastHalf;
                    case DOWNWARD -> isNegative();
                    case UPWARD -> !isNegative();
                    case TOWARD_ZERO -> false;
                };
        return signed(isNegative(), away ? whole.add(BigInteger.ONE) : whole);
    }

    /** Rounds to a whole number, keeping the sign. */
    public SoftFloat round(RoundingMode mode) {
        if (!isFinite()) {
            return isNaN() ? quiet() : this;
        }
        return with(format.encode(isNegative(), toInteger(mode).abs(), 0));
    }

    // Parts

    private BigInteger significand() {
        return format.significand(bits);
    }

    private int exponent() {
        return format.exponent(bits);
    }

    /** How many whole times {@code 2^unit} goes into the magnitude. */
    private BigInteger inUnitsOf(int unit) {
        return significand().shiftLeft(exponent() - unit);
    }

    private static BigInteger signed(boolean negative, BigInteger magnitude) {
        return negative ? magnitude.negate() : magnitude;
    }

    private SoftFloat with(BigInteger otherBits) {
        return ofBits(format, otherBits);
    }

    private SoftFloat infinity(boolean negative) {
        return with(format.infinity(negative));
    }

    private SoftFloat invalid() {
        return with(format.nan(false));
    }

    /** This NaN, as an operation passes it on. */
    SoftFloat quiet() {
        return with(bits.or(format.nan(false)));
    }

    SoftFloat firstNaN(SoftFloat other) {
        return (isNaN() ? this : other).quiet();
    }

    @Override
    public String toString() {
        return toDouble() + " : " + format.spelling();
    }
}
