package dev.sluice.dialect.arith.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class IntegerFunctionTest {
    private static final long[] EDGES = {0, 1, -1, 2, 63, 64, Long.MIN_VALUE, Long.MAX_VALUE};

    @Test
    void agreesWithLongs() {
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            long a = random.nextInt(3) == 0
                    ? EDGES[random.nextInt(EDGES.length)]
                    : random.nextLong() >> random.nextInt(64);
            long b = random.nextInt(3) == 0
                    ? EDGES[random.nextInt(EDGES.length)]
                    : random.nextLong() >> random.nextInt(64);
            for (IntegerFunction function : IntegerFunction.values()) {
                Long expected = onLongs(function, a, b);
                assertThat(function.apply(FixedInt.of(64, a), FixedInt.of(64, b)))
                        .as("%s %d, %d", function, a, b)
                        .isEqualTo(expected == null ? null : FixedInt.of(64, expected));
            }
            assertThat(IntegerFunction.MULI.high(FixedInt.of(64, a), FixedInt.of(64, b), true))
                    .isEqualTo(FixedInt.of(64, Math.multiplyHigh(a, b)));
        }
    }

    private static Long onLongs(IntegerFunction function, long a, long b) {
        boolean divides = b != 0 && !(a == Long.MIN_VALUE && b == -1);
        boolean shifts = b >= 0 && b < 64;
        return switch (function) {
            case ADDI -> a + b;
            case SUBI -> a - b;
            case MULI -> a * b;
            case DIVSI -> divides ? a / b : null;
            case DIVUI -> b != 0 ? Long.divideUnsigned(a, b) : null;
            case CEILDIVSI -> divides ? Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1) : null;
            case CEILDIVUI -> b != 0 ? Long.divideUnsigned(a, b) + (Long.remainderUnsigned(a, b) == 0 ? 0 : 1) : null;
            case FLOORDIVSI -> divides ? Math.floorDiv(a, b) : null;
            case REMSI -> b != 0 ? a % b : null;
            case REMUI -> b != 0 ? Long.remainderUnsigned(a, b) : null;
            case ANDI -> a & b;
            case ORI -> a | b;
            case XORI -> a ^ b;
            case SHLI -> shifts ? a << b : null;
            case SHRSI -> shifts ? a >> b : null;
            case SHRUI -> shifts ? a >>> b : null;
            case MAXSI -> Math.max(a, b);
            case MAXUI -> Long.compareUnsigned(a, b) > 0 ? a : b;
            case MINSI -> Math.min(a, b);
            case MINUI -> Long.compareUnsigned(a, b) < 0 ? a : b;
        };
    }

    @Test
    void everyLawHoldsWhereverTheResultIsDefined() {
        for (IntegerFunction function : IntegerFunction.values()) {
            for (int width = 0; width <= 4; width++) {
                for (int pair = 0; pair < 1 << (2 * width); pair++) {
                    checkLaws(function, FixedInt.of(width, pair), FixedInt.of(width, pair >> width));
                }
            }
        }
    }

    private static void checkLaws(IntegerFunction function, FixedInt lhs, FixedInt rhs) {
        FixedInt result = function.apply(lhs, rhs);
        if (result == null) {
            return;
        }
        var assertion = assertThat(result).as("%s %s, %s", function, lhs, rhs);
        if (function.isIdentity(rhs) || (lhs.equals(rhs) && function.isIdempotent())) {
            assertion.isEqualTo(lhs);
        }
        if (function.regardlessOfLhs(rhs) != null) {
            assertion.isEqualTo(function.regardlessOfLhs(rhs));
        }
        if (lhs.equals(rhs) && function.cancelsItself()) {
            assertion.matches(FixedInt::isZero);
        }
    }
}
