package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.affine.AffineBuilder;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import java.util.ArrayList;
import java.util.List;

/** Computes each sum of products with one {@code affine.apply}. */
final class AffineIndexMath extends IndexMath {
    private AffineIndexMath(Builder builder) {
        super(builder);
    }

    /** The operands are all symbols, which the counter of an affine loop may not be; within one, arith serves. */
    static IndexMath at(Operation op, Builder builder) {
        for (Operation outer = op.parentOp(); outer != null; outer = outer.parentOp()) {
            if (outer.kind().dialectName().equals("affine")) {
                return new IndexMath(builder);
            }
        }
        return new AffineIndexMath(builder);
    }

    @Override
    MixedIndex plusProducts(MixedIndex start, List<MixedIndex> a, List<MixedIndex> b) {
        List<Value> symbols = new ArrayList<>();
        AffineExpr sum = term(start, symbols);
        for (int i = 0; i < a.size(); i++) {
            if (a.get(i).folded().number() != 0 && b.get(i).folded().number() != 0) {
                sum = sum.plus(term(a.get(i), symbols).times(term(b.get(i), symbols)));
            }
        }
        if (sum.isConstant()) {
            return MixedIndex.of(sum.value());
        }
        return MixedIndex.of(
                sum.isSymbol()
                        ? symbols.get(sum.position())
                        : new AffineBuilder(builder).apply(symbols, AffineMap.of(0, symbols.size(), sum)));
    }

    private static AffineExpr term(MixedIndex index, List<Value> symbols) {
        MixedIndex folded = index.folded();
        Value value = folded.value();
        if (value == null) {
            return AffineExpr.constant(folded.number());
        }
        if (!symbols.contains(value)) {
            symbols.add(value);
        }
        return AffineExpr.symbol(symbols.indexOf(value));
    }
}
