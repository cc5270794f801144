package dev.sluice.dialect.math.semantics;

import dev.sluice.dialect.arith.RoundingMode;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.SoftFloat;
import dev.sluice.dialect.math.FloatPairOp;
import dev.sluice.dialect.math.FloatTestOp;
import dev.sluice.dialect.math.FloatUnaryOp;
import dev.sluice.dialect.math.IntUnaryOp;
import dev.sluice.ir.type.FloatFormat;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The functions of each family. Signs, rounding and square roots are exact in every format. The others are computed as
 * doubles, to within a few units in the last place, and give null for a format that is wider or has no NaN.
 */
public final class MathFunctions {
    private MathFunctions() {}

    public static @Nullable SoftFloat apply(FloatUnaryOp.Variant function, SoftFloat x) {
        double d = x.toDouble();
        return switch (function) {
            case ABSF -> x.abs();
            case CEIL -> x.round(RoundingMode.UPWARD);
            case FLOOR -> x.round(RoundingMode.DOWNWARD);
            case TRUNC -> x.round(RoundingMode.TOWARD_ZERO);
            case ROUND -> x.round(RoundingMode.TO_NEAREST_AWAY);
            case ROUNDEVEN -> x.round(RoundingMode.TO_NEAREST_EVEN);
            case SQRT -> x.format().hasNaN() ? x.sqrt() : null;
            case RSQRT -> like(x, 1 / StrictMath.sqrt(d));
            case CBRT -> like(x, StrictMath.cbrt(d));
            case EXP -> like(x, StrictMath.exp(d));
            case EXP2 -> like(x, StrictMath.pow(2, d));
            case EXPM1 -> like(x, StrictMath.expm1(d));
            case LOG -> like(x, StrictMath.log(d));
            case LOG2 -> like(x, Doubles.log2(d));
            case LOG10 -> like(x, StrictMath.log10(d));
            case LOG1P -> like(x, StrictMath.log1p(d));
            case SIN -> like(x, StrictMath.sin(d));
            case COS -> like(x, StrictMath.cos(d));
            case TAN -> like(x, StrictMath.tan(d));
            case ASIN -> like(x, StrictMath.asin(d));
            case ACOS -> like(x, StrictMath.acos(d));
            case ATAN -> like(x, StrictMath.atan(d));
            case SINH -> like(x, StrictMath.sinh(d));
            case COSH -> like(x, StrictMath.cosh(d));
            case TANH -> like(x, StrictMath.tanh(d));
            case ASINH -> like(x, Doubles.asinh(d));
            case ACOSH -> like(x, Doubles.acosh(d));
            case ATANH -> like(x, Doubles.atanh(d));
            case ERF -> like(x, ErrorFunction.erf(d));
            case ERFC -> like(x, ErrorFunction.erfc(d));
        };
    }

    public static @Nullable SoftFloat apply(FloatPairOp.Variant function, SoftFloat lhs, SoftFloat rhs) {
        return switch (function) {
            case COPYSIGN -> lhs.withSign(rhs.isNegative());
            case ATAN2 -> like(lhs, StrictMath.atan2(lhs.toDouble(), rhs.toDouble()));
            case POWF -> like(lhs, Doubles.pow(lhs.toDouble(), rhs.toDouble()));
        };
    }

    private static @Nullable SoftFloat like(SoftFloat operand, double result) {
        FloatFormat format = operand.format();
        if (format.width() > Double.SIZE || !format.hasNaN()) {
            return null;
        }
        // The bits of a computed NaN depend on the processor.
        return SoftFloat.nearest(format, Double.isNaN(result) ? Double.NaN : result);
    }

    public static boolean test(FloatTestOp.Variant test, SoftFloat x) {
        return switch (test) {
            case ISFINITE -> x.isFinite();
            case ISINF -> x.isInfinite();
            case ISNAN -> x.isNaN();
            case ISNORMAL -> x.isNormal();
        };
    }

    public static FixedInt apply(IntUnaryOp.Variant function, FixedInt x) {
        int width = x.width();
        return switch (function) {
            case ABSI -> x.wrap(x.signed().abs());
            case CTLZ -> FixedInt.of(width, width - x.unsigned().bitLength());
            case CTTZ -> FixedInt.of(width, x.isZero() ? width : x.unsigned().getLowestSetBit());
            case CTPOP -> FixedInt.of(width, x.unsigned().bitCount());
        };
    }

    /** As {@code math.ipowi}; null for a negative power of zero. */
    public static @Nullable FixedInt power(FixedInt base, FixedInt exponent) {
        if (exponent.signed().signum() < 0 && !base.signed().abs().equals(BigInteger.ONE)) {
            return base.isZero() ? null : base.wrap(BigInteger.ZERO);
        }
        return base.wrap(base.signed().modPow(exponent.signed().abs(), BigInteger.ONE.shiftLeft(base.width())));
    }
}
