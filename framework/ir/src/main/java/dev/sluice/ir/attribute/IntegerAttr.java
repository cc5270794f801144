package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A constant of an integer or index type. Factories keep only the bits that fit the type. */
public final class IntegerAttr extends Attribute {
    private final Type type;
    private final long value;
    private final @Nullable BigInteger wide;

    private IntegerAttr(Type type, long value, @Nullable BigInteger wide) {
        super(type.context(), Long.hashCode(value) * 8191 + type.hashCode() + Objects.hashCode(wide));
        this.type = type;
        this.value = value;
        this.wide = wide;
    }

    public static IntegerAttr of(Type type, long value) {
        int width = widthOf(type);
        if (width > Long.SIZE) {
            return of(type, BigInteger.valueOf(value));
        }
        int spare = Long.SIZE - width;
        long extended = width == 0 ? 0 : isUnsigned(type) ? value << spare >>> spare : value << spare >> spare;
        return type.context().intern(new IntegerAttr(type, extended, null));
    }

    public static IntegerAttr of(Type type, BigInteger value) {
        int width = widthOf(type);
        if (width <= Long.SIZE) {
            return of(type, value.longValue());
        }
        BigInteger signed = value;
        if (value.bitLength() >= width) {
            BigInteger modulus = BigInteger.ONE.shiftLeft(width);
            signed = value.and(modulus.subtract(BigInteger.ONE));
            signed = signed.testBit(width - 1) ? signed.subtract(modulus) : signed;
        }
        return type.context().intern(new IntegerAttr(type, signed.longValue(), signed));
    }

    public static IntegerAttr ofBool(Context context, boolean value) {
        return of(context.types().i1(), value ? 1 : 0);
    }

    private static int widthOf(Type type) {
        if (type instanceof IntegerType) {
            return type.width();
        }
        if (type instanceof IndexType) {
            return Long.SIZE;
        }
        throw new IllegalArgumentException("an integer constant cannot have the type " + type);
    }

    private static boolean isUnsigned(Type type) {
        return type instanceof IntegerType integer && integer.isUnsigned();
    }

    @Override
    public Type type() {
        return type;
    }

    /** The width of the type; 64 for an index. */
    public int width() {
        return widthOf(type);
    }

    /** The low 64 bits, sign-extended unless the type is unsigned. So {@code true} is -1. */
    public long value() {
        return value;
    }

    /** The low 64 bits, zero-extended. */
    public long unsignedValue() {
        int width = width();
        return width >= Long.SIZE ? value : value & ((1L << width) - 1);
    }

    /** The bits read as two's complement, whatever the type. */
    public BigInteger signed() {
        int spare = Long.SIZE - width();
        return wide != null ? wide : BigInteger.valueOf(value << spare >> spare);
    }

    /** The bits read as a magnitude, whatever the type. */
    public BigInteger unsigned() {
        BigInteger signed = signed();
        return signed.signum() < 0 ? signed.add(BigInteger.ONE.shiftLeft(width())) : signed;
    }

    public boolean isZero() {
        return wide != null ? wide.signum() == 0 : value == 0;
    }

    /** Whether only the lowest bit is set, as in {@code true}. */
    public boolean isOne() {
        return wide != null ? wide.equals(BigInteger.ONE) : unsignedValue() == 1;
    }

    public boolean isAllOnes() {
        return wide != null ? value == -1 && wide.bitLength() == 0 : Long.bitCount(unsignedValue()) == width();
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof IntegerAttr that
                && type == that.type
                && value == that.value
                && Objects.equals(wide, that.wide);
    }
}
