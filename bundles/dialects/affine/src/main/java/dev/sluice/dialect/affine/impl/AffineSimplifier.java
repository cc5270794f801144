package dev.sluice.dialect.affine.impl;

import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the like terms of an affine expression. It writes the expression as a sum of multiples of atoms, which are
 * the inputs and the quotients and products that cannot be multiplied out. A remainder is written by its quotient, so
 * that {@code x floordiv 4 * 4 + x mod 4} becomes {@code x}.
 */
final class AffineSimplifier {
    /** A sum holds its constant at this position, and then the factor of each atom. Missing factors are zero. */
    private static final int CONSTANT = 0;

    private final List<AffineExpr> atoms = new ArrayList<>();
    private final int firstCompound;

    private AffineSimplifier(AffineMap map) {
        int dimCount = map.dimCount();
        atoms.add(AffineExpr.constant(1));
        for (int i = 0; i < map.inputCount(); i++) {
            atoms.add(i < dimCount ? AffineExpr.dim(i) : AffineExpr.symbol(i - dimCount));
        }
        firstCompound = atoms.size();
    }

    static AffineMap simplify(AffineMap map) {
        List<AffineExpr> results = new ArrayList<>(map.resultCount());
        for (AffineExpr result : map.results()) {
            results.add(result.isBinary() ? new AffineSimplifier(map).simplify(result) : result);
        }
        return AffineMap.of(map.dimCount(), map.symbolCount(), results);
    }

    /** The factor of each input of a map in one of its results, and then the constant; null unless that is all. */
    static long @Nullable [] coefficients(AffineMap map, AffineExpr result) {
        AffineSimplifier simplifier = new AffineSimplifier(map);
        long[] sum = simplifier.trySum(result);
        if (sum == null || simplifier.atoms.size() > simplifier.firstCompound) {
            return null;
        }
        long[] coefficients = Arrays.copyOfRange(sum, 1, simplifier.firstCompound + 1);
        coefficients[map.inputCount()] = sum[CONSTANT];
        return coefficients;
    }

    private AffineExpr simplify(AffineExpr expr) {
        long[] sum = trySum(expr);
        return sum == null ? expr : expr.isPureAffine() ? write(sum, naturalOrder(sum)) : write(sum, orderByInput(sum));
    }

    private long @Nullable [] trySum(AffineExpr expr) {
        try {
            return sumOf(expr);
        } catch (ArithmeticException overflow) {
            return null;
        }
    }

    private long[] sumOf(AffineExpr expr) {
        if (!expr.isBinary()) {
            return expr.isConstant() ? new long[] {expr.value()} : atom(expr);
        }
        long[] left = sumOf(expr.left());
        long[] right = sumOf(expr.right());
        if (expr.kind() == AffineExpr.Kind.ADD) {
            return addMultiple(left, right, 1);
        }
        long number = right[CONSTANT];
        if (!isNumber(right) || (expr.kind() != AffineExpr.Kind.MUL && number <= 0)) {
            return atom(AffineExpr.binary(expr.kind(), write(left), write(right)));
        }
        return switch (expr.kind()) {
            case MUL -> addMultiple(new long[1], left, number);
            case MOD -> addMultiple(left, quotient(AffineExpr.Kind.FLOOR_DIV, left, number), -number);
            default -> quotient(expr.kind(), left, number);
        };
    }

    private long[] quotient(AffineExpr.Kind kind, long[] dividend, long divisor) {
        long common = divisor;
        for (long factor : dividend) {
            common = gcd(common, Math.absExact(factor));
        }
        long[] reduced = dividend.clone();
        for (int i = 0; i < reduced.length; i++) {
            reduced[i] /= common;
        }
        return common == divisor
                ? reduced
                : atom(AffineExpr.binary(kind, write(reduced), AffineExpr.constant(divisor / common)));
    }

    private static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    private long[] atom(AffineExpr expr) {
        if (expr.isConstant()) {
            return new long[] {expr.value()};
        }
        if (!atoms.contains(expr)) {
            atoms.add(expr);
        }
        long[] sum = new long[atoms.indexOf(expr) + 1];
        sum[sum.length - 1] = 1;
        return sum;
    }

    private static long[] addMultiple(long[] sum, long[] other, long times) {
        long[] total = Arrays.copyOf(sum, Math.max(sum.length, other.length));
        for (int i = 0; i < other.length; i++) {
            total[i] = Math.addExact(total[i], Math.multiplyExact(other[i], times));
        }
        return total;
    }

    private static boolean isNumber(long[] sum) {
        for (int i = 1; i < sum.length; i++) {
            if (sum[i] != 0) {
                return false;
            }
        }
        return true;
    }

    private AffineExpr write(long[] sum) {
        return write(sum, naturalOrder(sum));
    }

    private AffineExpr write(long[] sum, List<Integer> order) {
        AffineExpr expr = AffineExpr.constant(0);
        for (int atom : order) {
            expr = expr.plus(atoms.get(atom).times(sum[atom]));
        }
        return expr.plus(sum[CONSTANT]);
    }

    private static List<Integer> naturalOrder(long[] sum) {
        List<Integer> order = new ArrayList<>();
        for (int i = 1; i < sum.length; i++) {
            if (sum[i] != 0) {
                order.add(i);
            }
        }
        return order;
    }

    /** Where symbols are factors or divisors, MLIR's text groups the terms by the number of their first input. */
    private List<Integer> orderByInput(long[] sum) {
        List<Integer> order = naturalOrder(sum);
        order.sort((a, b) -> Arrays.compare(sortKey(a), sortKey(b)));
        return order;
    }

    private int[] sortKey(int position) {
        AffineExpr atom = atoms.get(position);
        if (!atom.isBinary()) {
            return new int[] {atom.position(), atom.isDim() ? 0 : 4};
        }
        AffineExpr left = atom.left();
        AffineExpr right = atom.right();
        if (left.isBinary() || left.isConstant() || right.isBinary()) {
            return new int[] {Integer.MAX_VALUE};
        }
        if (left.isSymbol()) {
            return new int[] {left.position(), 3};
        }
        return right.isConstant()
                ? new int[] {left.position(), 1, -position}
                : new int[] {left.position(), 2, right.position()};
    }
}
