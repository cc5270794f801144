package dev.sluice.ir.attribute;

import dev.sluice.ir.Interned;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** A constant of a float type, kept as its exact bits. */
public final class FloatAttr extends Attribute {
    private final FloatType type;
    private final long low;
    private final long high;

    private FloatAttr(FloatType type, long low, long high) {
        super(type.context(), Long.hashCode((low + high) * 0x9E3779B97F4A7C15L) + type.hashCode());
        this.type = type;
        this.low = low;
        this.high = high;
    }

    /** The nearest value of the type, ties to even. */
    public static FloatAttr of(Type type, double value) {
        FloatFormat format = checked(type).format();
        if (format == FloatFormat.F64) {
            return ofBits(type, Double.doubleToRawLongBits(value));
        }
        if (format == FloatFormat.F32 && !Double.isNaN(value)) {
            return ofBits(type, Float.floatToRawIntBits((float) value));
        }
        return ofBits(type, format.encode(value));
    }

    public static FloatAttr ofBits(Type type, long bits) {
        return type.context().intern(new FloatAttr(checked(type), lowBits(bits, type.width()), 0));
    }

    public static FloatAttr ofBits(Type type, BigInteger bits) {
        long high = lowBits(bits.shiftRight(Long.SIZE).longValue(), Math.max(0, type.width() - Long.SIZE));
        return type.context().intern(new FloatAttr(checked(type), lowBits(bits.longValue(), type.width()), high));
    }

    private static long lowBits(long bits, int count) {
        return count >= Long.SIZE ? bits : bits & ((1L << count) - 1);
    }

    private static FloatType checked(Type type) {
        if (type instanceof FloatType floatType) {
            return floatType;
        }
        throw new IllegalArgumentException("a float constant cannot have the type " + type);
    }

    @Override
    public FloatType type() {
        return type;
    }

    public FloatFormat format() {
        return type.format();
    }

    /** The low 64 bits of the encoding, zero-extended. */
    public long bits() {
        return low;
    }

    /** The whole encoding, as {@link FloatFormat} takes it. */
    public BigInteger allBits() {
        if (high == 0 && low >= 0) {
            return BigInteger.valueOf(low);
        }
        return new BigInteger(
                1, ByteBuffer.allocate(16).putLong(high).putLong(low).array());
    }

    /** Exact for all types of up to 64 bits, and otherwise the nearest. */
    public double value() {
        if (format() == FloatFormat.F32) {
            return Float.intBitsToFloat((int) low);
        }
        return format() == FloatFormat.F64 ? Double.longBitsToDouble(low) : format().toDouble(allBits());
    }

    /** The nearest value of another float type. */
    public FloatAttr convert(Type other) {
        return ofBits(other, checked(other).format().convert(format(), allBits()));
    }

    public boolean isNaN() {
        return isNative() ? Double.isNaN(value()) : format().isNaN(allBits());
    }

    public boolean isInfinite() {
        return isNative() ? Double.isInfinite(value()) : format().isInfinite(allBits());
    }

    public boolean isFinite() {
        return !isNaN() && !isInfinite();
    }

    /** Whether it is zero of either sign. */
    public boolean isZero() {
        return isNative()
                ? value() == 0
                : isFinite() && format().significand(allBits()).signum() == 0;
    }

    /** Whether the sign bit is set, as it is in -0.0. */
    public boolean isNegative() {
        int sign = type.width() - 1;
        return format().hasSign() && ((sign < Long.SIZE ? low >>> sign : high >>> (sign - Long.SIZE)) & 1) != 0;
    }

    private boolean isNative() {
        return format() == FloatFormat.F32 || format() == FloatFormat.F64;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof FloatAttr that && type == that.type && low == that.low && high == that.high;
    }
}
