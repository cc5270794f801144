package dev.sluice.ir.type;

import dev.sluice.ir.Interned;
import java.util.Arrays;

/** Values held in registers, such as {@code vector<4x[8]xf32>}. A dimension in brackets is scalable. */
public final class VectorType extends ShapedType {
    private final boolean[] scalable;

    private VectorType(Type element, long[] shape, boolean[] scalable) {
        super(element, shape, Arrays.hashCode(scalable));
        this.scalable = scalable;
    }

    public static VectorType of(Type element, long... shape) {
        return of(element, shape, new boolean[shape.length]);
    }

    public static VectorType of(Type element, long[] shape, boolean[] scalable) {
        if (!isScalar(element) && !(element instanceof DialectType || element instanceof OpaqueType)) {
            throw new IllegalArgumentException("a vector cannot hold " + element);
        }
        if (scalable.length != shape.length) {
            throw new IllegalArgumentException("a vector needs one scalable flag for each dimension");
        }
        for (long size : shape) {
            if (size <= 0) {
                throw new IllegalArgumentException("the dimensions of a vector must be positive constants");
            }
        }
        return element.context().intern(new VectorType(element, shape.clone(), scalable.clone()));
    }

    public boolean isScalable(int dim) {
        return scalable[dim];
    }

    /** Whether any dimension is scalable. */
    public boolean isScalable() {
        for (boolean flag : scalable) {
            if (flag) {
                return true;
            }
        }
        return false;
    }

    public boolean[] scalableDims() {
        return scalable.clone();
    }

    /** The type that is left after indexing the first {@code count} dimensions, which may have rank 0. */
    public VectorType dropLeadingDims(int count) {
        return of(element(), Arrays.copyOfRange(dims(), count, rank()), Arrays.copyOfRange(scalable, count, rank()));
    }

    @Override
    public VectorType withElement(Type other) {
        return other == element() ? this : of(other, dims(), scalable);
    }

    /** Scalable dimensions stay so if the rank stays the same. */
    @Override
    public VectorType withShape(long... other) {
        return other.length == rank() ? of(element(), other, scalable) : of(element(), other);
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof VectorType that && hasShapeAndElementOf(that) && Arrays.equals(scalable, that.scalable);
    }
}
