package dev.sluice.dialect.arith.semantics;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.RoundingMode;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** What the casts compute. */
public final class Casts {
    private Casts() {}

    /**
     * The element of type {@code to} that the named cast makes of {@code in}; null if it is poison. Floats are rounded to
     * nearest, with ties to even.
     */
    public static @Nullable Scalar apply(String opName, Scalar in, Type to) {
        return switch (opName) {
            case ArithOps.EXTSI, ArithOps.INDEX_CAST -> ((FixedInt) in).resize(FixedInt.widthOf(to), true);
            case ArithOps.EXTUI, ArithOps.INDEX_CASTUI, ArithOps.TRUNCI ->
                ((FixedInt) in).resize(FixedInt.widthOf(to), false);
            case ArithOps.SITOFP -> SoftFloat.nearest(formatOf(to), ((FixedInt) in).signed());
            case ArithOps.UITOFP -> SoftFloat.nearest(formatOf(to), ((FixedInt) in).unsigned());
            case ArithOps.FPTOSI -> truncate((SoftFloat) in, to.width(), true);
            case ArithOps.FPTOUI -> truncate((SoftFloat) in, to.width(), false);
            case ArithOps.EXTF, ArithOps.TRUNCF -> ((SoftFloat) in).convert(formatOf(to));
            case ArithOps.BITCAST ->
                to instanceof FloatType
                        ? SoftFloat.ofBits(formatOf(to), in.bits())
                        : FixedInt.of(to.width(), in.bits());
            default -> throw new IllegalArgumentException(opName + " is no cast");
        };
    }

    /** Whether a format holds every integer of a width. */
    public static boolean holdsAll(FloatFormat format, int width, boolean signed) {
        int magnitudeBits = signed ? width - 1 : width;
        return format.hasInfinity() && magnitudeBits <= format.precision() && magnitudeBits <= format.bias();
    }

    /** Whether {@code wide} holds every number of {@code narrow}, which a greater width alone does not ensure. */
    public static boolean holdsAll(FloatFormat wide, FloatFormat narrow) {
        return wide == narrow
                || (wide.hasInfinity()
                        && wide.precision() >= narrow.precision()
                        && wide.exponent(BigInteger.ZERO) <= narrow.exponent(BigInteger.ZERO)
                        && SoftFloat.ofBits(narrow, narrow.largest(false)).convertExactly(wide) != null);
    }

    private static @Nullable FixedInt truncate(SoftFloat in, int width, boolean signed) {
        return in.isFinite() ? FixedInt.exactly(width, in.toInteger(RoundingMode.TOWARD_ZERO), signed) : null;
    }

    private static FloatFormat formatOf(Type type) {
        return ((FloatType) type).format();
    }
}
