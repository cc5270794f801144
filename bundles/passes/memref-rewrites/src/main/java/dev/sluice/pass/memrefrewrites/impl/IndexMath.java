package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.arith.IntegerOverflowFlags;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import java.util.List;

/** Computes with indices through arith operations, and at once where they are numbers. */
class IndexMath {
    static final MixedIndex ZERO = MixedIndex.of(0);
    static final MixedIndex ONE = MixedIndex.of(1);

    final Builder builder;

    IndexMath(Builder builder) {
        this.builder = builder;
    }

    final MixedIndex times(MixedIndex a, MixedIndex b) {
        return plusProducts(ZERO, List.of(a), List.of(b));
    }

    /** {@code start + a[0] * b[0] + a[1] * b[1] + ...}. */
    MixedIndex plusProducts(MixedIndex start, List<MixedIndex> a, List<MixedIndex> b) {
        MixedIndex sum = start;
        for (int i = 0; i < a.size(); i++) {
            sum = sum(sum, product(a.get(i).folded(), b.get(i).folded()));
        }
        return sum;
    }

    private MixedIndex product(MixedIndex a, MixedIndex b) {
        if (a.number() == 0 || b.number() == 1) {
            return a;
        }
        if (b.number() == 0 || a.number() == 1) {
            return b;
        }
        return a.isStatic() && b.isStatic()
                ? MixedIndex.of(a.number() * b.number())
                : MixedIndex.of(new ArithBuilder(builder)
                        .muli(a.toValue(builder), b.toValue(builder), IntegerOverflowFlags.NSW));
    }

    private MixedIndex sum(MixedIndex a, MixedIndex b) {
        if (a.number() == 0 || b.number() == 0) {
            return a.number() == 0 ? b : a;
        }
        return a.isStatic() && b.isStatic()
                ? MixedIndex.of(a.number() + b.number())
                : MixedIndex.of(new ArithBuilder(builder).addi(a.toValue(builder), b.toValue(builder)));
    }

    /** {@code size == 1 ? then : otherwise}. */
    final MixedIndex ifUnit(MixedIndex size, MixedIndex then, MixedIndex otherwise) {
        if (size.isStatic()) {
            return size.number() == 1 ? then : otherwise;
        }
        ArithBuilder arith = new ArithBuilder(builder);
        Value isUnit = arith.cmpi(size.toValue(builder), ONE.toValue(builder), CmpIPredicate.EQ);
        return MixedIndex.of(arith.select(isUnit, then.toValue(builder), otherwise.toValue(builder)));
    }
}
