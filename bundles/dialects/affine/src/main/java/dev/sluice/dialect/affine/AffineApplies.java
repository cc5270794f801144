package dev.sluice.dialect.affine;

import dev.sluice.dialect.affine.impl.AffineScope;
import dev.sluice.dialect.affine.impl.BoundMap;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import java.util.ArrayList;
import java.util.List;

/** Makes {@code affine.apply} operations that are already in canonical form, or avoids making them. */
public final class AffineApplies {
    private AffineApplies() {}

    /**
     * The only result of a map for its dimensions and then symbols. Operands that are applications themselves are
     * composed into the map, and no operation is made if what remains is a number or one of the operands.
     */
    public static MixedIndex composed(Builder builder, AffineMap map, List<MixedIndex> operands) {
        List<AffineExpr> dims = new ArrayList<>();
        List<AffineExpr> symbols = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        int dimCount = 0;
        for (int i = 0; i < operands.size(); i++) {
            Value value = operands.get(i).value();
            boolean isDim = i < map.dimCount();
            AffineExpr input = AffineExpr.constant(operands.get(i).number());
            if (value != null) {
                input = isDim ? AffineExpr.dim(dimCount++) : AffineExpr.symbol(values.size() - dimCount);
                values.add(value);
            }
            (isDim ? dims : symbols).add(input);
        }
        AffineMap overValues = map.replace(dims, symbols, dimCount, values.size() - dimCount);
        BoundMap simple = new BoundMap(overValues, values).composed(AffineScope.around(builder.block()));
        MixedIndex known = simple.trivialResult(0);
        return known != null ? known : MixedIndex.of(new AffineBuilder(builder).apply(simple.operands(), simple.map()));
    }

    /** As {@link #composed(Builder, AffineMap, List)}, for an expression in which symbol {@code i} is operand {@code i}. */
    public static MixedIndex composed(Builder builder, AffineExpr expression, List<MixedIndex> symbols) {
        return composed(builder, AffineMap.of(0, symbols.size(), expression), symbols);
    }
}
