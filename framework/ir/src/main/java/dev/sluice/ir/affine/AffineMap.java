package dev.sluice.ir.affine;

import dev.sluice.ir.text.IrText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function from dimensions and symbols to a list of affine expressions: {@code (d0)[s0] -> (d0 + s0)}. */
public final class AffineMap {
    private final int dimCount;
    private final int symbolCount;
    private final List<AffineExpr> results;

    private AffineMap(int dimCount, int symbolCount, List<AffineExpr> results) {
        this.dimCount = dimCount;
        this.symbolCount = symbolCount;
        this.results = results;
    }

    public static AffineMap of(int dimCount, int symbolCount, List<AffineExpr> results) {
        return new AffineMap(dimCount, symbolCount, List.copyOf(results));
    }

    public static AffineMap of(int dimCount, int symbolCount, AffineExpr... results) {
        return new AffineMap(dimCount, symbolCount, List.of(results));
    }

    /** {@code () -> (value)}. */
    public static AffineMap constant(long value) {
        return of(0, 0, AffineExpr.constant(value));
    }

    public static AffineMap identity(int dimCount) {
        return minorIdentity(dimCount, dimCount);
    }

    /** The map to the last {@code resultCount} dimensions. */
    public static AffineMap minorIdentity(int dimCount, int resultCount) {
        List<AffineExpr> results = new ArrayList<>(resultCount);
        for (int i = dimCount - resultCount; i < dimCount; i++) {
            results.add(AffineExpr.dim(i));
        }
        return of(dimCount, 0, results);
    }

    /** The map to the dimensions at the given positions. */
    public static AffineMap projection(int dimCount, int... positions) {
        List<AffineExpr> results = new ArrayList<>(positions.length);
        for (int position : positions) {
            results.add(AffineExpr.dim(position));
        }
        return of(dimCount, 0, results);
    }

    public int dimCount() {
        return dimCount;
    }

    public int symbolCount() {
        return symbolCount;
    }

    public int inputCount() {
        return dimCount + symbolCount;
    }

    public List<AffineExpr> results() {
        return results;
    }

    public int resultCount() {
        return results.size();
    }

    public AffineExpr result(int index) {
        return results.get(index);
    }

    /** Whether the results are the dimensions, in order. Symbols that it does not use make no difference. */
    public boolean isIdentity() {
        return resultCount() == dimCount && endsInDims();
    }

    public boolean isMinorIdentity() {
        return symbolCount == 0 && endsInDims();
    }

    private boolean endsInDims() {
        for (int i = 0; i < resultCount(); i++) {
            if (!result(i).isDim() || result(i).position() != dimCount - resultCount() + i) {
                return false;
            }
        }
        return true;
    }

    /** Whether it has one result, which is a constant. */
    public boolean isSingleConstant() {
        return resultCount() == 1 && result(0).isConstant();
    }

    public boolean isPermutation() {
        return resultCount() == dimCount && isProjectedPermutation(false);
    }

    /** Whether the results are distinct dimensions, and also zeros if those are allowed. */
    public boolean isProjectedPermutation(boolean allowZeros) {
        if (symbolCount > 0 || resultCount() > dimCount) {
            return false;
        }
        boolean[] seen = new boolean[dimCount];
        for (AffineExpr result : results) {
            if (result.isDim() && !seen[result.position()]) {
                seen[result.position()] = true;
            } else if (!allowZeros || !result.isConstant(0)) {
                return false;
            }
        }
        return true;
    }

    /** The map from the results back to the dimensions, or null unless each dimension is a result. */
    public @Nullable AffineMap inversePermutation() {
        int[] positions = new int[dimCount];
        for (int i = 0; i < dimCount; i++) {
            positions[i] = results.indexOf(AffineExpr.dim(i));
            if (positions[i] < 0) {
                return null;
            }
        }
        return projection(resultCount(), positions);
    }

    /** Whether {@code part} occurs in any result. */
    public boolean uses(AffineExpr part) {
        for (AffineExpr result : results) {
            if (result.uses(part)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The results for the given dimensions and then symbols.
     *
     * @throws ArithmeticException for a division by zero, or a modulus that is not positive
     */
    public long[] evaluate(long... operands) {
        long[] values = new long[resultCount()];
        for (int i = 0; i < values.length; i++) {
            values[i] = result(i).evaluate(operands, dimCount);
        }
        return values;
    }

    /** Substitutes dimensions and symbols by position, giving a map with the stated inputs. */
    public AffineMap replace(List<AffineExpr> dims, List<AffineExpr> symbols, int newDimCount, int newSymbolCount) {
        List<AffineExpr> replaced = new ArrayList<>(resultCount());
        for (AffineExpr result : results) {
            replaced.add(result.replace(dims, symbols));
        }
        return of(newDimCount, newSymbolCount, replaced);
    }

    /** This map applied to the results of {@code inner}. It takes this map's symbols, and then those of the other. */
    public AffineMap compose(AffineMap inner) {
        if (inner.resultCount() != dimCount) {
            throw new IllegalArgumentException(this + " cannot take the results of " + inner);
        }
        List<AffineExpr> shifted = new ArrayList<>(inner.symbolCount);
        for (int i = 0; i < inner.symbolCount; i++) {
            shifted.add(AffineExpr.symbol(symbolCount + i));
        }
        int symbols = symbolCount + inner.symbolCount;
        return replace(
                inner.replace(List.of(), shifted, inner.dimCount, symbols).results, List.of(), inner.dimCount, symbols);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AffineMap that
                && dimCount == that.dimCount
                && symbolCount == that.symbolCount
                && results.equals(that.results);
    }

    @Override
    public int hashCode() {
        return (results.hashCode() * 31 + dimCount) * 31 + symbolCount;
    }

    @Override
    public String toString() {
        return IrText.print(this);
    }
}
