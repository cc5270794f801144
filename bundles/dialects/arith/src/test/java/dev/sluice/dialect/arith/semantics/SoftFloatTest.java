package dev.sluice.dialect.arith.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.arith.RoundingMode;
import dev.sluice.ir.type.FloatFormat;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The JVM's floats and doubles are an independent implementation of the same standard. */
class SoftFloatTest {
    private static final double[] EDGES = {
        0,
        0.5,
        1,
        1.5,
        2.5,
        3,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private final Random random = new Random(1);

    private double next() {
        double magnitude =
                switch (random.nextInt(3)) {
                    case 0 -> EDGES[random.nextInt(EDGES.length)];
                    case 1 -> Double.longBitsToDouble(random.nextLong());
                    default -> random.nextDouble() * 8;
                };
        return random.nextBoolean() ? magnitude : -magnitude;
    }

    private static void same(SoftFloat actual, double expected, Object... operands) {
        assertThat(Double.doubleToLongBits(actual.toDouble()))
                .as(() -> actual + " for " + Arrays.toString(operands) + " should be " + expected)
                .isEqualTo(Double.doubleToLongBits(expected));
    }

    private static SoftFloat f64(double value) {
        return SoftFloat.nearest(FloatFormat.F64, value);
    }

    private static SoftFloat f32(float value) {
        return SoftFloat.nearest(FloatFormat.F32, value);
    }

    @Test
    void agreesWithDoubles() {
        for (int i = 0; i < 3000; i++) {
            double a = next();
            double b = next();
            double c = random.nextBoolean() ? next() : -a * b;
            same(f64(a).add(f64(b)), a + b, a, b);
            same(f64(a).subtract(f64(b)), a - b, a, b);
            same(f64(a).multiply(f64(b)), a * b, a, b);
            same(f64(a).divide(f64(b)), a / b, a, b);
            same(f64(a).remainder(f64(b)), a % b, a, b);
            same(f64(a).multiplyAdd(f64(b), f64(c)), Math.fma(a, b, c), a, b, c);
            same(f64(a).sqrt(), Math.sqrt(a), a);
            same(f64(a).round(RoundingMode.UPWARD), Math.ceil(a), a);
            same(f64(a).round(RoundingMode.DOWNWARD), Math.floor(a), a);
            same(f64(a).round(RoundingMode.TO_NEAREST_EVEN), Math.rint(a), a);
            same(FloatFunction.MAXIMUMF.apply(f64(a), f64(b)), Math.max(a, b), a, b);
            same(FloatFunction.MINIMUMF.apply(f64(a), f64(b)), Math.min(a, b), a, b);
            assertThat(f64(a).compare(f64(b)))
                    .isEqualTo(a < b ? Order.LESS : a > b ? Order.GREATER : a == b ? Order.EQUAL : Order.UNORDERED);
        }
    }

    @Test
    void agreesWithFloats() {
        for (int i = 0; i < 3000; i++) {
            float a = (float) next();
            float b = (float) next();
            same(f32(a).add(f32(b)), a + b, a, b);
            same(f32(a).multiply(f32(b)), a * b, a, b);
            same(f32(a).divide(f32(b)), a / b, a, b);
            same(f32(a).sqrt(), (float) Math.sqrt(a), a);
        }
    }

    @Test
    void identitiesHoldForEveryNumberOfTheSmallFormats() {
        for (FloatFormat format : FloatFormat.values()) {
            List<SoftFloat> numbers = format.width() <= 8 ? everyNumber(format) : List.of();
            for (FloatFunction function : FloatFunction.values()) {
                for (SoftFloat rhs :
                        numbers.stream().filter(function::isIdentity).toList()) {
                    numbers.forEach(x -> same(function.apply(x, rhs), x.toDouble(), function, x, rhs));
                }
            }
        }
    }

    @Test
    void aFormatSaidToHoldAnotherHoldsItsEveryNumber() {
        for (FloatFormat narrow : FloatFormat.values()) {
            for (FloatFormat wide : FloatFormat.values()) {
                if (narrow.width() <= 8 && Casts.holdsAll(wide, narrow)) {
                    everyNumber(narrow).forEach(x -> same(x.convert(wide), x.toDouble(), x, wide));
                }
            }
        }
    }

    private static List<SoftFloat> everyNumber(FloatFormat format) {
        List<SoftFloat> numbers = new ArrayList<>();
        for (int bits = 0; bits < 1 << format.width(); bits++) {
            numbers.add(SoftFloat.ofBits(format, BigInteger.valueOf(bits)));
        }
        return numbers;
    }
}
