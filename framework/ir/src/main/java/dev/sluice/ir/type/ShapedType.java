package dev.sluice.ir.type;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Elements of one type, arranged in dimensions. Asking an unranked type about its dimensions is a bug. */
public abstract sealed class ShapedType extends Type permits VectorType, TensorType, MemRefType, UnrankedMemRefType {
    /** A size, stride or offset that is known only at run time, written {@code ?}. */
    public static final long DYNAMIC = Long.MIN_VALUE;

    private final Type element;
    private final long @Nullable [] shape;

    ShapedType(Type element, long @Nullable [] shape, int otherHash) {
        super(element.context(), (element.hashCode() * 8191 + Arrays.hashCode(shape)) * 8191 + otherHash);
        this.element = element;
        this.shape = shape;
    }

    public final Type element() {
        return element;
    }

    @Override
    public final Type elementOrSelf() {
        return element;
    }

    @Override
    public abstract ShapedType withElement(Type other);

    /** The same kind of type, with other dimensions. */
    public abstract ShapedType withShape(long... other);

    public final boolean hasRank() {
        return shape != null;
    }

    public final int rank() {
        return dims().length;
    }

    public final long dim(int index) {
        return dims()[index];
    }

    public final boolean isDynamicDim(int index) {
        return dim(index) == DYNAMIC;
    }

    public final int dynamicDimCount() {
        int count = 0;
        for (long size : dims()) {
            count += size == DYNAMIC ? 1 : 0;
        }
        return count;
    }

    /** A copy of the dimensions. */
    public final long[] shape() {
        return dims().clone();
    }

    public final boolean hasStaticShape() {
        return hasRank() && dynamicDimCount() == 0;
    }

    /** Whether both are unranked, or both have the same dimensions. */
    public final boolean hasShapeOf(ShapedType other) {
        return Arrays.equals(shape, other.shape);
    }

    /** The product of the dimensions of a static shape, or {@link Long#MAX_VALUE} if that is too large. */
    public final long elementCount() {
        long count = 1;
        for (long size : dims()) {
            if (size == DYNAMIC) {
                throw new IllegalStateException(this + " has no static shape");
            }
            count = size != 0 && count > Long.MAX_VALUE / size ? Long.MAX_VALUE : count * size;
        }
        return count;
    }

    final long[] dims() {
        return requireNonNull(shape, "the type is unranked");
    }

    final boolean hasShapeAndElementOf(ShapedType other) {
        return element == other.element && hasShapeOf(other);
    }

    static long[] checkedCopy(long[] shape) {
        for (long size : shape) {
            if (size < 0 && size != DYNAMIC) {
                throw new IllegalArgumentException("a dimension cannot have the size " + size);
            }
        }
        return shape.clone();
    }

    static boolean isScalar(Type type) {
        return type instanceof IntegerType || type instanceof FloatType || type instanceof IndexType;
    }
}
