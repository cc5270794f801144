package dev.sluice.dialect.arith.semantics;

import dev.sluice.dialect.arith.CmpFPredicate;
import dev.sluice.dialect.arith.CmpIPredicate;

/** How a comparison can turn out, and which predicates then hold. */
public enum Order {
    LESS,
    EQUAL,
    GREATER,
    /** At least one side is NaN. */
    UNORDERED;

    /** From the result of a {@code compareTo}. */
    public static Order of(int comparison) {
        return comparison < 0 ? LESS : comparison == 0 ? EQUAL : GREATER;
    }

    public boolean satisfies(CmpIPredicate predicate) {
        return switch (predicate) {
            case EQ -> this == EQUAL;
            case NE -> this != EQUAL;
            case SLT, ULT -> this == LESS;
            case SLE, ULE -> this != GREATER;
            case SGT, UGT -> this == GREATER;
            case SGE, UGE -> this != LESS;
        };
    }

    public boolean satisfies(CmpFPredicate predicate) {
        return switch (predicate) {
            case ALWAYS_FALSE -> false;
            case OEQ -> this == EQUAL;
            case OGT -> this == GREATER;
            case OGE -> this == GREATER || this == EQUAL;
            case OLT -> this == LESS;
            case OLE -> this == LESS || this == EQUAL;
            case ONE -> this == LESS || this == GREATER;
            case ORD -> this != UNORDERED;
            case UEQ -> this == UNORDERED || this == EQUAL;
            case UGT -> this == UNORDERED || this == GREATER;
            case UGE -> this != LESS;
            case ULT -> this == UNORDERED || this == LESS;
            case ULE -> this != GREATER;
            case UNE -> this != EQUAL;
            case UNO -> this == UNORDERED;
            case ALWAYS_TRUE -> true;
        };
    }
}
