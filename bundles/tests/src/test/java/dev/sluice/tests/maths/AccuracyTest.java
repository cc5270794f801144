package dev.sluice.tests.maths;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.SoftFloat;
import dev.sluice.dialect.math.FloatPairOp;
import dev.sluice.dialect.math.FloatUnaryOp;
import dev.sluice.dialect.math.semantics.MathFunctions;
import dev.sluice.ir.type.FloatFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the built-in functions with the constant folder, which computes in doubles and mostly with StrictMath. */
class AccuracyTest {
    private static final int SAMPLES = 1000;
    private static final double[] EDGES = {
        0,
        0.5,
        1,
        2,
        2.5,
        3,
        1000,
        Double.POSITIVE_INFINITY,
        Double.NaN,
        Float.MIN_VALUE,
        Float.MIN_NORMAL,
        Float.MAX_VALUE,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Math.nextDown(0.5f),
        Math.nextDown(0.5),
        0x1p23 + 1,
        0x1p52 + 1,
        // Beside the overflows of exp and cosh, and among the subnormal results of exp and erfc.
        88.72,
        89.41,
        103,
        709.78,
        710.47,
        744,
        10,
        27,
        // Extremely close to multiples of pi/2.
        0x1.f37c8ap95,
        0x1.6ac5b262ca1ffp849
    };

    private enum Precision {
        F32("f32", 0.01),
        F64("f64", 2);

        final String type;
        /** In ulps of this type. */
        final double errorOfReference;

        Precision(String type, double errorOfReference) {
            this.type = type;
            this.errorOfReference = errorOfReference;
        }

        double round(double x) {
            return this == F32 ? (float) x : x;
        }

        double ulp(double x) {
            return this == F32 ? Math.ulp((float) x) : Math.ulp(x);
        }
    }

    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({
        "exp, 1",
        "exp2, 1",
        "expm1, 1.1",
        "log, 1",
        "log2, 1",
        "log10, 1",
        "log1p, 1",
        "rsqrt, 1.5",
        "cbrt, 0.6",
        "sin, 1.3",
        "cos, 1.3",
        "tan, 1.7",
        "asin, 1.3",
        "acos, 1.3",
        "atan, 1.3",
        "sinh, 1",
        "cosh, 1",
        "tanh, 1.2",
        "asinh, 1.1",
        "acosh, 1",
        "atanh, 1.1",
        "erf, 1.3",
        "erfc, 2.5",
        "round, 0"
    })
    void functionOfOneFloat(String name, double ulps) {
        FloatUnaryOp.Variant function = FloatUnaryOp.Variant.valueOf(name.toUpperCase(Locale.ROOT));
        for (Precision precision : Precision.values()) {
            String type = precision.type;
            Expanded expanded = new Expanded("%x: " + type, "%r = math." + name + " %x : " + type, type);
            for (double x : arguments(precision)) {
                double expected = Objects.requireNonNull(MathFunctions.apply(function, wide(x)))
                        .toDouble();
                assertClose(precision, ulps, expected, expanded, x);
            }
        }
    }

    @Test
    void powf() {
        checkPairs("math.powf", 1, AccuracyTest::power);
    }

    @Test
    void atan2() {
        checkPairs("math.atan2", 1.7, StrictMath::atan2);
    }

    @Test
    void remfIsExact() {
        checkPairs("arith.remf", 0, (x, y) -> x % y);
    }

    @ParameterizedTest
    @EnumSource
    void powersKeepTheirDigitsUpToOverflow(Precision precision) {
        Expanded powf = pair("math.powf", precision);
        Expanded fpowi = fpowi(precision, "i32");
        for (double x : arguments(precision)) {
            double y = random.nextDouble(-1, 1) * (precision == Precision.F32 ? 105 : 750) / Math.log(Math.abs(x));
            assertClose(precision, 1, power(x, precision.round(y)), powf, x, y);
            assertClose(precision, 1, power(x, (int) y), fpowi, x, (int) y);
        }
    }

    @Test
    void fpowiSeesEveryBitOfItsExponent() {
        assertThat(fpowi(Precision.F32, "i64").apply(-1.0, Long.MAX_VALUE)).isEqualTo(-1.0);
        assertThat(fpowi(Precision.F64, "i64").apply(-2.0, Long.MIN_VALUE)).isEqualTo(0.0);
        assertThat(fpowi(Precision.F32, "i8").apply(-2.0, -3)).isEqualTo(-0.125);
        assertThat(fpowi(Precision.F32, "i1").apply(4.0, -1)).isEqualTo(0.25);
    }

    @ParameterizedTest
    @EnumSource
    void wholeResultsAreExact(Precision precision) {
        String type = precision.type;
        Expanded powf = pair("math.powf", precision);
        Expanded log10 = new Expanded("%x: " + type, "%r = math.log10 %x : " + type, type);
        Expanded log2 = new Expanded("%x: " + type, "%r = math.log2 %x : " + type, type);
        for (int n = 0; n <= 10; n++) {
            assertThat(powf.apply(3, n)).isEqualTo(Math.pow(3, n));
            assertThat(log10.apply(Math.pow(10, n))).isEqualTo((double) n);
            assertThat(log2.apply(Math.pow(2, -14 * n))).isEqualTo((double) (-14 * n));
        }
    }

    @ParameterizedTest
    @EnumSource
    void sincosGivesBoth(Precision precision) {
        String type = precision.type;
        Expanded sine = new Expanded("%x: " + type, "%r, %c = math.sincos %x : " + type, type);
        Expanded cosine = new Expanded("%x: " + type, "%s, %r = math.sincos %x : " + type, type);
        for (double x : edges(precision)) {
            assertClose(precision, 1.3, StrictMath.sin(x), sine, x);
            assertClose(precision, 1.3, StrictMath.cos(x), cosine, x);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 32, 64})
    void ipowiWrapsAround(int width) {
        String type = "i" + width;
        Expanded ipowi = new Expanded("%x: " + type + ", %n: " + type, "%r = math.ipowi %x, %n : " + type, type);
        for (int i = 0; i < SAMPLES; i++) {
            long base = random.nextLong() >> random.nextInt(64);
            long exponent = random.nextLong() >> random.nextInt(64);
            FixedInt expected = MathFunctions.power(FixedInt.of(width, base), FixedInt.of(width, exponent));
            assertThat(ipowi.apply(base, exponent))
                    .isEqualTo(expected == null ? 0 : expected.signed().longValue());
        }
    }

    private void checkPairs(String op, double ulps, DoubleBinaryOperator reference) {
        for (Precision precision : Precision.values()) {
            Expanded expanded = pair(op, precision);
            for (double x : edges(precision)) {
                for (double y : edges(precision)) {
                    assertClose(precision, ulps, reference.applyAsDouble(x, y), expanded, x, y);
                }
            }
            for (double x : arguments(precision)) {
                double y = sample(precision);
                assertClose(precision, ulps, reference.applyAsDouble(x, y), expanded, x, y);
            }
        }
    }

    private static Expanded pair(String op, Precision precision) {
        String type = precision.type;
        return new Expanded("%x: " + type + ", %y: " + type, "%r = " + op + " %x, %y : " + type, type);
    }

    private static Expanded fpowi(Precision precision, String exponent) {
        String type = precision.type;
        return new Expanded(
                "%x: " + type + ", %n: " + exponent, "%r = math.fpowi %x, %n : " + type + ", " + exponent, type);
    }

    private static double power(double x, double y) {
        return Objects.requireNonNull(MathFunctions.apply(FloatPairOp.Variant.POWF, wide(x), wide(y)))
                .toDouble();
    }

    private static SoftFloat wide(double x) {
        return SoftFloat.nearest(FloatFormat.F64, x);
    }

    /** Special values, and results for which no error is allowed, must be the very same, with the sign of a zero. */
    private static void assertClose(
            Precision precision, double ulps, double expected, Expanded function, Number... arguments) {
        double actual = function.apply(arguments).doubleValue();
        double rounded = precision.round(expected);
        boolean close = (ulps == 0 || expected == 0 || !Double.isFinite(rounded))
                ? Double.compare(actual, rounded) == 0
                : Math.abs(actual - expected) / precision.ulp(expected) <= ulps + precision.errorOfReference;
        assertThat(close)
                .withFailMessage(() -> precision + " at " + List.of(arguments) + ": " + actual + ", not " + expected)
                .isTrue();
    }

    private static List<Double> edges(Precision precision) {
        List<Double> edges = new ArrayList<>();
        for (double edge : EDGES) {
            edges.add(precision.round(edge));
            edges.add(precision.round(-edge));
        }
        return edges;
    }

    private List<Double> arguments(Precision precision) {
        List<Double> arguments = edges(precision);
        for (int i = 0; i < SAMPLES; i++) {
            arguments.add(sample(precision));
        }
        return arguments;
    }

    private double sample(Precision precision) {
        double magnitude =
                switch (random.nextInt(6)) {
                    case 0 ->
                        precision == Precision.F32
                                ? Float.intBitsToFloat(random.nextInt())
                                : Double.longBitsToDouble(random.nextLong());
                    case 1 -> random.nextDouble(1.2);
                    case 2 -> random.nextDouble(30);
                    case 3 -> Math.scalb(random.nextDouble(1, 2), random.nextInt(-60, 50));
                    case 4 -> 1 + Math.scalb(random.nextDouble(-1, 1), -random.nextInt(53));
                    default -> (double) (random.nextLong() >>> random.nextInt(14, 64)) * (Math.PI / 2);
                };
        return precision.round(random.nextBoolean() ? magnitude : -magnitude);
    }
}
