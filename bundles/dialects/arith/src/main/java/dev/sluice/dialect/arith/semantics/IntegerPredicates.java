package dev.sluice.dialect.arith.semantics;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.CmpIPredicate;
import org.jspecify.annotations.Nullable;

/** The meaning of the predicates of {@code arith.cmpi}. */
public final class IntegerPredicates {
    private IntegerPredicates() {}

    public static boolean holds(CmpIPredicate predicate, FixedInt lhs, FixedInt rhs) {
        boolean signed = isSigned(predicate);
        return Order.of(lhs.read(signed).compareTo(rhs.read(signed))).satisfies(predicate);
    }

    public static boolean isSigned(CmpIPredicate predicate) {
        return switch (predicate) {
            case SLT, SLE, SGT, SGE -> true;
            case EQ, NE, ULT, ULE, UGT, UGE -> false;
        };
    }

    public static boolean isEquality(CmpIPredicate predicate) {
        return predicate == CmpIPredicate.EQ || predicate == CmpIPredicate.NE;
    }

    /** The predicate that holds just when the given one does not. */
    public static CmpIPredicate inverted(CmpIPredicate predicate) {
        return requireNonNull(holdingWhen(
                !Order.LESS.satisfies(predicate),
                !Order.EQUAL.satisfies(predicate),
                !Order.GREATER.satisfies(predicate),
                isSigned(predicate)));
    }

    /** The predicate that says the same of swapped operands. */
    public static CmpIPredicate swapped(CmpIPredicate predicate) {
        return requireNonNull(holdingWhen(
                Order.GREATER.satisfies(predicate),
                Order.EQUAL.satisfies(predicate),
                Order.LESS.satisfies(predicate),
                isSigned(predicate)));
    }

    /** The predicate that holds for just the given orders; null for all of them or none. */
    public static @Nullable CmpIPredicate holdingWhen(boolean less, boolean equal, boolean greater, boolean signed) {
        for (CmpIPredicate candidate : CmpIPredicate.values()) {
            if (Order.LESS.satisfies(candidate) == less
                    && Order.EQUAL.satisfies(candidate) == equal
                    && Order.GREATER.satisfies(candidate) == greater
                    && (isEquality(candidate) || isSigned(candidate) == signed)) {
                return candidate;
            }
        }
        return null;
    }
}
