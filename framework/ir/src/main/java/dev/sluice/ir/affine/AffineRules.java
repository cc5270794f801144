package dev.sluice.ir.affine;

import dev.sluice.ir.affine.AffineExpr.Kind;
import org.jspecify.annotations.Nullable;

/** The local identities that apply as an expression is built. They show in printed text, so they match MLIR's. */
final class AffineRules {
    private AffineRules() {}

    static AffineExpr build(Kind kind, AffineExpr a, AffineExpr b) {
        if (a.isConstant() && b.isConstant()) {
            return canFold(kind, a.value(), b.value())
                    ? AffineExpr.constant(apply(kind, a.value(), b.value()))
                    : new AffineExpr(kind, a, b);
        }
        AffineExpr simpler =
                switch (kind) {
                    case ADD -> sum(a, b);
                    case MUL -> product(a, b);
                    case MOD -> b.isConstant() && b.value() > 0 ? remainder(a, b.value()) : null;
                    case FLOOR_DIV, CEIL_DIV -> b.isConstant() && b.value() != 0 ? quotient(kind, a, b.value()) : null;
                    default -> throw new IllegalArgumentException(kind + " takes no operands");
                };
        if (simpler != null) {
            return simpler;
        }
        boolean swap = (kind == Kind.ADD || kind == Kind.MUL) && isVariable(a) && isVariable(b) && precedes(b, a);
        return swap ? new AffineExpr(kind, b, a) : new AffineExpr(kind, a, b);
    }

    static long apply(Kind kind, long a, long b) {
        if (kind == Kind.MOD && b < 1) {
            throw new ArithmeticException("the modulus " + b + " is not positive");
        }
        return switch (kind) {
            case ADD -> a + b;
            case MUL -> a * b;
            case MOD -> Math.floorMod(a, b);
            case FLOOR_DIV -> Math.floorDiv(a, b);
            case CEIL_DIV -> Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1);
            default -> throw new IllegalArgumentException(kind + " takes no operands");
        };
    }

    private static boolean canFold(Kind kind, long a, long b) {
        return switch (kind) {
            case ADD -> ((a ^ (a + b)) & (b ^ (a + b))) >= 0;
            case MUL -> !productOverflows(a, b);
            case MOD -> b > 0;
            default -> b != 0 && !(a == Long.MIN_VALUE && b == -1);
        };
    }

    static boolean productOverflows(long a, long b) {
        return Math.multiplyHigh(a, b) != (a * b) >> 63;
    }

    private static boolean isVariable(AffineExpr expr) {
        return expr.isDim() || expr.isSymbol();
    }

    private static boolean precedes(AffineExpr a, AffineExpr b) {
        return a.kind() == b.kind() ? a.position() < b.position() : a.isDim();
    }

    private static boolean endsInConstant(AffineExpr expr, Kind kind) {
        return expr.kind() == kind && expr.right().isConstant();
    }

    // Constants, and then symbols, move to the right.
    private static boolean belongsRight(AffineExpr a, AffineExpr b) {
        return a.isConstant() || (a.isSymbolic() && !b.isSymbolic());
    }

    private static @Nullable AffineExpr sum(AffineExpr a, AffineExpr b) {
        if (belongsRight(a, b)) {
            return b.plus(a);
        }
        if (b.isConstant(0)) {
            return a;
        }
        if (endsInConstant(a, Kind.ADD) && b.isConstant()) {
            return a.left().isConstant() ? null : a.left().plus(a.right().value() + b.value());
        }
        if (unscaled(a).equals(unscaled(b))) {
            return unscaled(a).times(scale(a) + scale(b));
        }
        if (endsInConstant(a, Kind.ADD)) {
            return a.left().plus(b).plus(a.right());
        }
        return b.kind() == Kind.MUL ? asRemainder(a, b) : null;
    }

    private static AffineExpr unscaled(AffineExpr expr) {
        return endsInConstant(expr, Kind.MUL) ? expr.left() : expr;
    }

    private static long scale(AffineExpr expr) {
        return endsInConstant(expr, Kind.MUL) ? expr.right().value() : 1;
    }

    /** Recognises {@code a - (a floordiv q) * q}, where {@code a} may also be the last term of a sum. */
    private static @Nullable AffineExpr asRemainder(AffineExpr a, AffineExpr product) {
        AffineExpr factor = product.left();
        if (product.right().isConstant(-1) && factor.kind() == Kind.MUL) {
            return isQuotient(factor.left(), a, factor.right()) ? a.mod(factor.right()) : null;
        }
        if (factor.kind() != Kind.FLOOR_DIV) {
            return null;
        }
        AffineExpr divisor = product.right().negate();
        if (divisor.isConstant() && divisor.value() > 0 && isQuotient(factor, a, divisor)) {
            return a.mod(divisor);
        }
        AffineExpr tail = a.kind() == Kind.ADD ? sum(a.right(), product) : null;
        return tail == null ? null : a.left().plus(tail);
    }

    private static boolean isQuotient(AffineExpr expr, AffineExpr dividend, AffineExpr divisor) {
        return expr.kind() == Kind.FLOOR_DIV
                && expr.left().equals(dividend)
                && expr.right().equals(divisor);
    }

    private static @Nullable AffineExpr product(AffineExpr a, AffineExpr b) {
        if (!a.isSymbolic() && !b.isSymbolic()) {
            return null;
        }
        if (belongsRight(a, b)) {
            return b.times(a);
        }
        if (b.isConstant(1)) {
            return a;
        }
        if (b.isConstant(0)) {
            return b;
        }
        if (!endsInConstant(a, Kind.MUL)) {
            return null;
        }
        return b.isConstant()
                ? a.left().times(a.right().value() * b.value())
                : a.left().times(b).times(a.right());
    }

    private static @Nullable AffineExpr quotient(Kind kind, AffineExpr a, long divisor) {
        if (divisor == 1) {
            return a;
        }
        if (endsInConstant(a, Kind.MUL) && a.right().value() % divisor == 0) {
            return a.left().times(a.right().value() / divisor);
        }
        if (kind == Kind.FLOOR_DIV
                && a.kind() == Kind.ADD
                && (divides(divisor, a.left()) || divides(divisor, a.right()))) {
            return a.left().floorDiv(divisor).plus(a.right().floorDiv(divisor));
        }
        return null;
    }

    private static @Nullable AffineExpr remainder(AffineExpr a, long modulus) {
        if (divides(modulus, a)) {
            return AffineExpr.constant(0);
        }
        if (a.kind() == Kind.ADD) {
            if (divides(modulus, a.left())) {
                return a.right().mod(modulus);
            }
            return divides(modulus, a.right()) ? a.left().mod(modulus) : null;
        }
        boolean redundant = endsInConstant(a, Kind.MOD)
                && a.right().value() > 0
                && a.right().value() % modulus == 0;
        return redundant ? a.left().mod(modulus) : null;
    }

    private static boolean divides(long divisor, AffineExpr expr) {
        return expr.knownDivisor() % divisor == 0;
    }
}
