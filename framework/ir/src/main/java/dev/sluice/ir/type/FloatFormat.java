package dev.sluice.ir.type;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The bit layout of a float type, with exact conversions to and from it. All rounding is to nearest, ties to even. */
public enum FloatFormat {
    F4E2M1FN("f4E2M1FN", 4, 2, 1, 1, Specials.NONE),
    F6E2M3FN("f6E2M3FN", 6, 2, 3, 1, Specials.NONE),
    F6E3M2FN("f6E3M2FN", 6, 3, 2, 3, Specials.NONE),
    F8E5M2("f8E5M2", 8, 5, 2, 15, Specials.IEEE),
    F8E4M3("f8E4M3", 8, 4, 3, 7, Specials.IEEE),
    F8E4M3FN("f8E4M3FN", 8, 4, 3, 7, Specials.NAN_IS_ALL_ONES),
    F8E5M2FNUZ("f8E5M2FNUZ", 8, 5, 2, 16, Specials.NAN_IS_NEGATIVE_ZERO),
    F8E4M3FNUZ("f8E4M3FNUZ", 8, 4, 3, 8, Specials.NAN_IS_NEGATIVE_ZERO),
    F8E4M3B11FNUZ("f8E4M3B11FNUZ", 8, 4, 3, 11, Specials.NAN_IS_NEGATIVE_ZERO),
    F8E3M4("f8E3M4", 8, 3, 4, 3, Specials.IEEE),
    /** Powers of two only: no sign and no zero. */
    F8E8M0FNU("f8E8M0FNU", 8, 8, 0, 127, Specials.NAN_IS_ALL_ONES),
    BF16("bf16", 16, 8, 7, 127, Specials.IEEE),
    F16("f16", 16, 5, 10, 15, Specials.IEEE),
    TF32("tf32", 19, 8, 10, 127, Specials.IEEE),
    F32("f32", 32, 8, 23, 127, Specials.IEEE),
    F64("f64", 64, 11, 52, 1023, Specials.IEEE),
    /** Stores the leading bit of its significand. */
    F80("f80", 80, 15, 63, 16383, Specials.IEEE),
    F128("f128", 128, 15, 112, 16383, Specials.IEEE);

    private enum Specials {
        IEEE,
        NAN_IS_ALL_ONES,
        NAN_IS_NEGATIVE_ZERO,
        NONE
    }

    private final String spelling;
    private final int width;
    private final int exponentBits;
    private final int fractionBits;
    private final int bias;
    private final Specials specials;

    FloatFormat(String spelling, int width, int exponentBits, int fractionBits, int bias, Specials specials) {
        this.spelling = spelling;
        this.width = width;
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
        this.bias = bias;
        this.specials = specials;
    }

    /** The name of the type in text. */
    public String spelling() {
        return spelling;
    }

    public int width() {
        return width;
    }

    public int exponentBits() {
        return exponentBits;
    }

    /** The bits of the significand after its leading one. */
    public int fractionBits() {
        return fractionBits;
    }

    /** The bits of the significand, with its leading one. */
    public int precision() {
        return fractionBits + 1;
    }

    public int bias() {
        return bias;
    }

    public boolean hasInfinity() {
        return specials == Specials.IEEE;
    }

    public boolean hasNaN() {
        return specials != Specials.NONE;
    }

    public boolean hasSign() {
        return this != F8E8M0FNU;
    }

    public boolean hasNegativeZero() {
        return hasSign() && specials != Specials.NAN_IS_NEGATIVE_ZERO;
    }

    // Decoding

    public boolean isNegative(BigInteger bits) {
        return hasSign() && bits.testBit(width - 1);
    }

    public boolean isNaN(BigInteger bits) {
        return switch (specials) {
            case IEEE -> exponentField(bits) == maxExponentField() && !isInfinite(bits);
            case NAN_IS_ALL_ONES -> magnitude(bits).equals(ones(exponentBits + fractionBits));
            case NAN_IS_NEGATIVE_ZERO -> isNegative(bits) && magnitude(bits).signum() == 0;
            case NONE -> false;
        };
    }

    public boolean isInfinite(BigInteger bits) {
        return hasInfinity() && magnitude(bits).equals(infinity(false));
    }

    /** A finite value is {@code significand * 2^exponent}, but for its sign. */
    public BigInteger significand(BigInteger bits) {
        BigInteger stored = bits.and(ones(exponentShift()));
        return this != F80 && exponentField(bits) >= minNormalField() ? stored.setBit(fractionBits) : stored;
    }

    /** See {@link #significand}. */
    public int exponent(BigInteger bits) {
        return Math.max(exponentField(bits), minNormalField()) - bias - fractionBits;
    }

    /** The exact value of a finite number. */
    public BigDecimal toBigDecimal(BigInteger bits) {
        BigInteger signed = isNegative(bits) ? significand(bits).negate() : significand(bits);
        int exponent = exponent(bits);
        return exponent >= 0
                ? new BigDecimal(signed.shiftLeft(exponent))
                : new BigDecimal(signed.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
    }

    /** Exact for all formats of up to 64 bits. */
    public double toDouble(BigInteger bits) {
        return Double.longBitsToDouble(F64.convert(this, bits).longValue());
    }

    // Encoding. What is too large becomes infinity, or else NaN, or else the largest number.

    public BigInteger encode(double value) {
        return convert(F64, new BigInteger(Long.toUnsignedString(Double.doubleToRawLongBits(value), 16), 16));
    }

    /** The nearest value to one of another format. A NaN keeps what fits of its payload, and becomes quiet. */
    public BigInteger convert(FloatFormat from, BigInteger bits) {
        if (from == this) {
            return bits;
        }
        boolean negative = from.isNegative(bits);
        if (from.isNaN(bits)) {
            if (!hasInfinity() || !from.hasInfinity()) {
                return nan(negative && from.hasNegativeZero());
            }
            return nan(negative).or(bits.and(ones(from.fractionBits)).shiftLeft(fractionBits - from.fractionBits));
        }
        return from.isInfinite(bits)
                ? infinity(negative)
                : encode(negative, from.significand(bits), from.exponent(bits));
    }

    public BigInteger encode(BigDecimal value) {
        BigInteger digits = value.unscaledValue().abs();
        BigInteger power = BigInteger.TEN.pow(Math.abs(value.scale()));
        return value.scale() >= 0
                ? encodeQuotient(value.signum() < 0, digits, power)
                : encode(value.signum() < 0, digits.multiply(power), 0);
    }

    /** The nearest value to the quotient of two magnitudes. */
    public BigInteger encodeQuotient(boolean negative, BigInteger dividend, BigInteger divisor) {
        int scale = Math.max(0, precision() + 2 + divisor.bitLength() - dividend.bitLength());
        BigInteger[] division = dividend.shiftLeft(scale).divideAndRemainder(divisor);
        // A last bit for the remainder keeps a value just above a tie from looking like one.
        BigInteger sticky = BigInteger.valueOf(division[1].signum());
        return encode(negative, division[0].shiftLeft(1).or(sticky), -scale - 1);
    }

    /** The nearest value to {@code magnitude * 2^exponent}, with a sign. */
    public BigInteger encode(boolean negative, BigInteger magnitude, int exponent) {
        if (negative && !hasSign() && magnitude.signum() != 0) {
            return nan(false);
        }
        int unit = Math.max(exponent + magnitude.bitLength() - 1, minNormalField() - bias) - fractionBits;
        int dropped = unit - exponent;
        BigInteger kept = magnitude.shiftRight(dropped);
        if (dropped > 0
                && magnitude.testBit(dropped - 1)
                && (kept.testBit(0) || magnitude.getLowestSetBit() < dropped - 1)) {
            kept = kept.add(BigInteger.ONE);
        }
        if (kept.signum() == 0) {
            return withSign(negative && hasNegativeZero(), kept);
        }
        if (kept.bitLength() > precision()) {
            kept = kept.shiftRight(1);
            unit++;
        }
        long field = kept.testBit(fractionBits) ? (long) unit + fractionBits + bias : 0;
        BigInteger bits = BigInteger.valueOf(field).shiftLeft(exponentShift()).or(kept.and(ones(exponentShift())));
        return bits.compareTo(largest(false)) > 0 ? infinity(negative) : withSign(negative, bits);
    }

    /** The finite value of greatest magnitude. */
    public BigInteger largest(boolean negative) {
        BigInteger all = ones(hasSign() ? width - 1 : width);
        return withSign(
                negative,
                switch (specials) {
                    case IEEE -> all.clearBit(exponentShift());
                    case NAN_IS_ALL_ONES -> all.clearBit(0);
                    case NAN_IS_NEGATIVE_ZERO, NONE -> all;
                });
    }

    /** Infinity, or what overflow gives in a format that has none. */
    public BigInteger infinity(boolean negative) {
        if (!hasInfinity()) {
            return nan(negative);
        }
        BigInteger bits = ones(exponentBits).shiftLeft(exponentShift());
        return withSign(negative, this == F80 ? bits.setBit(fractionBits) : bits);
    }

    /** The quiet NaN, or the largest number in a format that has none. */
    public BigInteger nan(boolean negative) {
        return switch (specials) {
            case IEEE -> infinity(negative).setBit(fractionBits - 1);
            case NAN_IS_ALL_ONES -> withSign(negative, ones(exponentBits + fractionBits));
            case NAN_IS_NEGATIVE_ZERO -> withSign(true, BigInteger.ZERO);
            case NONE -> largest(negative);
        };
    }

    private BigInteger withSign(boolean negative, BigInteger magnitude) {
        return negative && hasSign() ? magnitude.setBit(width - 1) : magnitude;
    }

    private BigInteger magnitude(BigInteger bits) {
        return hasSign() ? bits.clearBit(width - 1) : bits;
    }

    private int exponentShift() {
        return this == F80 ? fractionBits + 1 : fractionBits;
    }

    private int exponentField(BigInteger bits) {
        return bits.shiftRight(exponentShift()).intValue() & maxExponentField();
    }

    private int maxExponentField() {
        return (1 << exponentBits) - 1;
    }

    private int minNormalField() {
        return this == F8E8M0FNU ? 0 : 1;
    }

    private static BigInteger ones(int count) {
        return BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE);
    }
}
