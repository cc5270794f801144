package dev.sluice.dialect.math.semantics;

/** The elementary functions that {@link StrictMath} lacks, or defines differently from C. */
final class Doubles {
    private static final double LN_2 = 0.6931471805599453;
    /** From here up, adding one to a square changes nothing. */
    private static final double HUGE = 0x1p28;

    private Doubles() {}

    static double pow(double base, double exponent) {
        return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : StrictMath.pow(base, exponent);
    }

    /** Exact for powers of two, which are taken out first. */
    static double log2(double x) {
        double estimate = StrictMath.log(x) / LN_2;
        if (!Double.isFinite(estimate)) {
            return estimate;
        }
        int whole = (int) Math.rint(estimate);
        return whole + StrictMath.log(Math.scalb(x, -whole)) / LN_2;
    }

    static double asinh(double x) {
        double a = Math.abs(x);
        double magnitude =
                a >= HUGE ? StrictMath.log(a) + LN_2 : StrictMath.log1p(a + a * a / (1 + StrictMath.sqrt(1 + a * a)));
        return Math.copySign(magnitude, x);
    }

    static double acosh(double x) {
        if (x < 1) {
            return Double.NaN;
        }
        double excess = x - 1;
        return x >= HUGE ? StrictMath.log(x) + LN_2 : StrictMath.log1p(excess + StrictMath.sqrt(excess * (x + 1)));
    }

    static double atanh(double x) {
        double a = Math.abs(x);
        return a > 1 ? Double.NaN : Math.copySign(StrictMath.log1p(2 * a / (1 - a)) / 2, x);
    }
}
