package dev.sluice.ir.type;

import dev.sluice.ir.Interned;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.OpaqueAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.attribute.StringAttr;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A ranked buffer. The identity layout and the default memory space are both null. */
public final class MemRefType extends ShapedType {
    private final @Nullable Attribute layout;
    private final @Nullable Attribute memorySpace;

    private MemRefType(Type element, long[] shape, @Nullable Attribute layout, @Nullable Attribute memorySpace) {
        super(element, shape, 31 * Objects.hashCode(layout) + Objects.hashCode(memorySpace));
        this.layout = layout;
        this.memorySpace = memorySpace;
    }

    public static MemRefType of(Type element, long... shape) {
        return of(element, shape, null, null);
    }

    /** The layout is a {@link StridedLayoutAttr} or an {@link AffineMapAttr}. */
    public static MemRefType of(
            Type element, long[] shape, @Nullable Attribute layout, @Nullable Attribute memorySpace) {
        MemRefType candidate = new MemRefType(
                checkedElement(element),
                checkedCopy(shape),
                checkedLayout(layout, shape.length),
                checkedSpace(memorySpace));
        return element.context().intern(candidate);
    }

    static Type checkedElement(Type element) {
        if (isScalar(element)
                || element instanceof ComplexType
                || (element instanceof ShapedType && !(element instanceof TensorType))
                || element instanceof OpaqueType
                || element instanceof DialectType) {
            return element;
        }
        throw new IllegalArgumentException("a memref cannot hold " + element);
    }

    static @Nullable Attribute checkedSpace(@Nullable Attribute space) {
        if (space instanceof IntegerAttr number) {
            return number.isZero() ? null : space;
        }
        if (space == null
                || space instanceof StringAttr
                || space instanceof DictionaryAttr
                || space instanceof DialectAttr
                || space instanceof OpaqueAttr) {
            return space;
        }
        throw new IllegalArgumentException(space + " cannot be a memory space");
    }

    private static @Nullable Attribute checkedLayout(@Nullable Attribute layout, int rank) {
        if (layout == null) {
            return null;
        }
        int layoutRank;
        if (layout instanceof AffineMapAttr map) {
            layoutRank = map.value().dimCount();
        } else if (layout instanceof StridedLayoutAttr strided) {
            layoutRank = strided.rank();
        } else {
            throw new IllegalArgumentException(
                    "the layout of a memref is strided<...> or an affine map, not " + layout);
        }
        if (layoutRank != rank) {
            throw new IllegalArgumentException(
                    "the memref has rank " + rank + ", but its layout has rank " + layoutRank);
        }
        boolean implied = layout instanceof AffineMapAttr map
                && map.value().isIdentity()
                && map.value().symbolCount() == 0;
        return implied ? null : layout;
    }

    /** Whether the layout, as a map, is the identity. Of the strided layouts, only {@code strided<[1]>} is. */
    public boolean hasIdentityLayout() {
        if (layout instanceof StridedLayoutAttr strided) {
            return strided.rank() == 1 && strided.stride(0) == 1 && strided.offset() == 0;
        }
        return layout == null
                || (layout instanceof AffineMapAttr map && map.value().isIdentity());
    }

    /** The strides and offset, in elements; null if the layout is a map that they cannot express. */
    public @Nullable StridedLayoutAttr stridedLayout() {
        if (layout instanceof StridedLayoutAttr strided) {
            return strided;
        }
        if (layout instanceof AffineMapAttr map && !map.value().isIdentity()) {
            return StridedLayoutAttr.ofMap(context(), map.value());
        }
        return StridedLayoutAttr.rowMajor(context(), dims());
    }

    @Override
    public MemRefType withElement(Type other) {
        return of(other, dims(), layout, memorySpace);
    }

    @Override
    public MemRefType withShape(long... other) {
        return of(element(), other, layout, memorySpace);
    }

    public MemRefType withLayout(@Nullable Attribute other) {
        return of(element(), dims(), other, memorySpace);
    }

    public MemRefType withMemorySpace(@Nullable Attribute other) {
        return of(element(), dims(), layout, other);
    }

    public @Nullable Attribute layout() {
        return layout;
    }

    public @Nullable Attribute memorySpace() {
        return memorySpace;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof MemRefType that
                && hasShapeAndElementOf(that)
                && layout == that.layout
                && memorySpace == that.memorySpace;
    }
}
