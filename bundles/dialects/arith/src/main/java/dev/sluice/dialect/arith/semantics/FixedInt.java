package dev.sluice.dialect.arith.semantics;

import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer of a fixed number of bits, which can be read as signed or as unsigned. */
public final class FixedInt implements Scalar {
    private final int width;
    private final BigInteger signed;

    private FixedInt(int width, BigInteger signed) {
        this.width = width;
        this.signed = signed;
    }

    /** The low bits of {@code value}. */
    public static FixedInt of(int width, BigInteger value) {
        if (value.bitLength() < width) {
            return new FixedInt(width, value);
        }
        BigInteger modulus = BigInteger.ONE.shiftLeft(width);
        BigInteger low = value.and(modulus.subtract(BigInteger.ONE));
        return new FixedInt(width, width > 0 && low.testBit(width - 1) ? low.subtract(modulus) : low);
    }

    public static FixedInt of(int width, long value) {
        return of(width, BigInteger.valueOf(value));
    }

    public static FixedInt of(boolean value) {
        return of(1, value ? -1 : 0);
    }

    public static FixedInt of(IntegerAttr constant) {
        return new FixedInt(constant.width(), constant.signed());
    }

    /** The integer that reads as {@code value}, or null if that is out of range. */
    public static @Nullable FixedInt exactly(int width, BigInteger value, boolean asSigned) {
        FixedInt wrapped = of(width, value);
        return wrapped.read(asSigned).equals(value) ? wrapped : null;
    }

    public static FixedInt least(int width, boolean asSigned) {
        return of(width, asSigned ? BigInteger.ONE.shiftLeft(width - 1) : BigInteger.ZERO);
    }

    public static FixedInt greatest(int width, boolean asSigned) {
        return of(width, least(width, asSigned).signed.not());
    }

    /** The width of an integer or index type. Constants hold an index in 64 bits. */
    public static int widthOf(Type type) {
        return type instanceof IndexType ? Long.SIZE : type.width();
    }

    public int width() {
        return width;
    }

    public BigInteger signed() {
        return signed;
    }

    public BigInteger unsigned() {
        return signed.signum() < 0 ? signed.add(BigInteger.ONE.shiftLeft(width)) : signed;
    }

    public BigInteger read(boolean asSigned) {
        return asSigned ? signed : unsigned();
    }

    public boolean isZero() {
        return signed.signum() == 0;
    }

    /** The low bits of {@code value}, at this width. */
    public FixedInt wrap(BigInteger value) {
        return of(width, value);
    }

    /** Truncated or extended to another width. */
    public FixedInt resize(int otherWidth, boolean asSigned) {
        return of(otherWidth, read(asSigned));
    }

    @Override
    public BigInteger bits() {
        return unsigned();
    }

    @Override
    public IntegerAttr toAttribute(Type type) {
        return IntegerAttr.of(type, signed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FixedInt that && width == that.width && signed.equals(that.signed);
    }

    @Override
    public int hashCode() {
        return 31 * signed.hashCode() + width;
    }

    @Override
    public String toString() {
        return signed + " : i" + width;
    }
}
