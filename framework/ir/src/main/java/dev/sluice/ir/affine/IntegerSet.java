package dev.sluice.ir.affine;

import dev.sluice.ir.text.IrText;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The points at which some affine expressions are zero and the others are not negative. */
public final class IntegerSet {
    private final AffineMap constraints;
    private final boolean[] equalities;

    private IntegerSet(AffineMap constraints, boolean[] equalities) {
        this.constraints = constraints;
        this.equalities = equalities;
    }

    /** Each result of the map is {@code == 0} where its flag is set, and otherwise {@code >= 0}. */
    public static IntegerSet of(AffineMap constraints, boolean... equalities) {
        if (constraints.resultCount() != equalities.length) {
            throw new IllegalArgumentException("a set needs one equality flag for each constraint");
        }
        return new IntegerSet(constraints, equalities.clone());
    }

    /** The inputs of the set, and the left side of each constraint. */
    public AffineMap constraints() {
        return constraints;
    }

    public boolean isEquality(int constraint) {
        return equalities[constraint];
    }

    /** The same relations over other expressions. */
    public IntegerSet withConstraints(AffineMap other) {
        return of(other, equalities);
    }

    /** Whether a point, given as dimensions and then symbols, is in the set. */
    public boolean contains(long... operands) {
        long[] values = constraints.evaluate(operands);
        for (int i = 0; i < values.length; i++) {
            if (equalities[i] ? values[i] != 0 : values[i] < 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntegerSet that
                && constraints.equals(that.constraints)
                && Arrays.equals(equalities, that.equalities);
    }

    @Override
    public int hashCode() {
        return 31 * constraints.hashCode() + Arrays.hashCode(equalities);
    }

    @Override
    public String toString() {
        return IrText.print(this);
    }
}
