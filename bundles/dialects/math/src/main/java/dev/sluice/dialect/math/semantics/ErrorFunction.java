package dev.sluice.dialect.math.semantics;

import java.math.BigDecimal;
import java.math.MathContext;

/** The error function and its complement. */
final class ErrorFunction {
    private static final MathContext DIGITS = MathContext.DECIMAL128;
    private static final BigDecimal TWO_OVER_ROOT_PI = new BigDecimal("1.128379167095512573896158903121545");
    /** The series serves below this magnitude, and the continued fraction from it up. */
    private static final double SERIES_LIMIT = 3;
    /** From here up, the complement is less than any double. */
    private static final double UNDERFLOW = 28;
    /** Enough for either method at the limit between them. */
    private static final int TERMS = 80;

    private ErrorFunction() {}

    static double erf(double x) {
        double a = Math.abs(x);
        return Math.copySign(a < SERIES_LIMIT ? series(a).doubleValue() : 1 - tail(a), x);
    }

    static double erfc(double x) {
        if (Math.abs(x) < SERIES_LIMIT) {
            return BigDecimal.ONE.subtract(series(x), DIGITS).doubleValue();
        }
        return x < 0 ? 2 - tail(-x) : tail(x);
    }

    /** Maclaurin's series for erf, with spare digits, since its terms cancel. */
    private static BigDecimal series(double x) {
        BigDecimal term = new BigDecimal(x, DIGITS);
        BigDecimal negatedSquare = term.multiply(term, DIGITS).negate();
        BigDecimal sum = term;
        for (int n = 1; n < TERMS; n++) {
            term = term.multiply(negatedSquare).divide(BigDecimal.valueOf(n), DIGITS);
            sum = sum.add(term.divide(BigDecimal.valueOf(2L * n + 1), DIGITS), DIGITS);
        }
        return sum.multiply(TWO_OVER_ROOT_PI, DIGITS);
    }

    /** Laplace's continued fraction for erfc. */
    private static double tail(double x) {
        if (x >= UNDERFLOW) {
            return 0;
        }
        double fraction = x;
        for (int n = TERMS; n > 0; n--) {
            fraction = x + n / (2 * fraction);
        }
        double square = x * x;
        double roundedOff = Math.fma(x, x, -square);
        return StrictMath.exp(-square) * ((1 - roundedOff) * TWO_OVER_ROOT_PI.doubleValue() / (2 * fraction));
    }
}
