package dev.sluice.ir.type;

import dev.sluice.ir.Interned;
import dev.sluice.ir.attribute.Attribute;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable array, ranked or not. */
public final class TensorType extends ShapedType {
    private final @Nullable Attribute encoding;

    private TensorType(Type element, long @Nullable [] shape, @Nullable Attribute encoding) {
        super(element, shape, Objects.hashCode(encoding) + 1);
        this.encoding = encoding;
    }

    public static TensorType of(Type element, long... shape) {
        return of(element, shape, null);
    }

    public static TensorType of(Type element, long[] shape, @Nullable Attribute encoding) {
        return element.context().intern(new TensorType(checked(element), checkedCopy(shape), encoding));
    }

    public static TensorType unranked(Type element) {
        return element.context().intern(new TensorType(checked(element), null, null));
    }

    private static Type checked(Type element) {
        if (isScalar(element)
                || element instanceof ComplexType
                || element instanceof VectorType
                || element instanceof OpaqueType
                || element instanceof DialectType) {
            return element;
        }
        throw new IllegalArgumentException("a tensor cannot hold " + element);
    }

    @Override
    public TensorType withElement(Type other) {
        return hasRank() ? of(other, dims(), encoding) : unranked(other);
    }

    @Override
    public TensorType withShape(long... other) {
        return of(element(), other, encoding);
    }

    public @Nullable Attribute encoding() {
        return encoding;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof TensorType that && hasShapeAndElementOf(that) && encoding == that.encoding;
    }
}
