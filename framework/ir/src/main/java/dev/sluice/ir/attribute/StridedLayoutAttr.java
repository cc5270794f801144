package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.type.ShapedType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The layout {@code strided<[4, 1], offset: ?>}, in elements. Any number may be {@link ShapedType#DYNAMIC}. */
public final class StridedLayoutAttr extends Attribute {
    private final long offset;
    private final long[] strides;

    private StridedLayoutAttr(Context context, long offset, long[] strides) {
        super(context, 31 * Arrays.hashCode(strides) + Long.hashCode(offset));
        this.offset = offset;
        this.strides = strides;
    }

    public static StridedLayoutAttr of(Context context, long offset, long... strides) {
        return context.intern(new StridedLayoutAttr(context, offset, strides.clone()));
    }

    /** The layout of a contiguous buffer whose last dimension varies fastest. */
    public static StridedLayoutAttr rowMajor(Context context, long... shape) {
        long[] strides = new long[shape.length];
        long stride = 1;
        for (int i = shape.length - 1; i >= 0; i--) {
            strides[i] = stride;
            stride = shape[i] == 0 ? ShapedType.DYNAMIC : product(stride, shape[i]);
        }
        return of(context, 0, strides);
    }

    /** The layout that equals a map, or null unless that is one sum of multiples of its dimensions. */
    public static @Nullable StridedLayoutAttr ofMap(Context context, AffineMap map) {
        long[] terms = new long[map.dimCount() + 1];
        if (map.resultCount() != 1 || !addTerms(map.result(0), 1, terms)) {
            return null;
        }
        return of(context, terms[map.dimCount()], Arrays.copyOf(terms, map.dimCount()));
    }

    // Terms are a stride for each dimension, and then the offset.
    private static boolean addTerms(AffineExpr expr, long factor, long[] terms) {
        if (expr.isSymbolic() || expr.isDim()) {
            int at = expr.isDim() ? expr.position() : terms.length - 1;
            long term = expr.isDim() ? factor : product(factor, staticValue(expr));
            terms[at] = term == ShapedType.DYNAMIC || terms[at] == ShapedType.DYNAMIC
                    ? ShapedType.DYNAMIC
                    : terms[at] + term;
            return true;
        }
        if (expr.kind() == AffineExpr.Kind.ADD) {
            return addTerms(expr.left(), factor, terms) && addTerms(expr.right(), factor, terms);
        }
        return expr.kind() == AffineExpr.Kind.MUL
                && expr.right().isSymbolic()
                && addTerms(expr.left(), product(factor, staticValue(expr.right())), terms);
    }

    private static long staticValue(AffineExpr expr) {
        return expr.isConstant() ? expr.value() : ShapedType.DYNAMIC;
    }

    private static long product(long a, long b) {
        return a == ShapedType.DYNAMIC || b == ShapedType.DYNAMIC ? ShapedType.DYNAMIC : a * b;
    }

    public int rank() {
        return strides.length;
    }

    public long stride(int dim) {
        return strides[dim];
    }

    /** A copy of the strides. */
    public long[] strides() {
        return strides.clone();
    }

    public long offset() {
        return offset;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof StridedLayoutAttr that && offset == that.offset && Arrays.equals(strides, that.strides);
    }
}
