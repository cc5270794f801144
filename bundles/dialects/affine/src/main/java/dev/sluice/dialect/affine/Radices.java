package dev.sluice.dialect.affine;

import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.UnitAttr;
import java.util.List;

/** Reads the basis of {@code affine.linearize_index} and {@code affine.delinearize_index}. */
public final class Radices {
    private Radices() {}

    /** The radix of each digit but the first, with numbers in place of positive constants. */
    public static List<MixedIndex> of(AffineLinearizeIndexOp op) {
        return inner(op.staticBasis(), op.dynamicBasis(), op.multiIndex().size());
    }

    public static List<MixedIndex> of(AffineDelinearizeIndexOp op) {
        return inner(op.staticBasis(), op.dynamicBasis(), op.multiIndex().size());
    }

    private static List<MixedIndex> inner(long[] numbers, List<Value> values, int digits) {
        return MixedIndices.folded(MixedIndices.of(numbers, values), 1)
                .subList(numbers.length - digits + 1, numbers.length);
    }

    /** Whether each digit is promised to lie within its radix. */
    public static boolean isDisjoint(AffineLinearizeIndexOp op) {
        return op.disjoint() instanceof UnitAttr || (op.disjoint() instanceof IntegerAttr flag && !flag.isZero());
    }
}
