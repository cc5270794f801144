package dev.sluice.dialect.vector;

import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** How the elements of a buffer lie, as far as reading several at once depends on it. */
public final class Memory {
    private Memory() {}

    /** Whether neighbours along the last dimension are known to be neighbours in memory. */
    public static boolean hasUnitStride(MemRefType type) {
        if (type.rank() == 0 || type.hasIdentityLayout()) {
            return true;
        }
        StridedLayoutAttr layout = type.stridedLayout();
        return layout != null && layout.stride(type.rank() - 1) == 1;
    }

    /**
     * Whether a vector of these has the layout that a buffer of them has. A buffer pads an {@code i1}, {@code i4} or
     * {@code i24} to a power of two of bytes, and a vector does not.
     */
    public static boolean isUnpadded(Type element) {
        int width = element.width();
        return width == 0 || (width >= Byte.SIZE && Integer.bitCount(width) == 1);
    }

    /** Whether one plain access to the bytes of {@code row} is what a load or store of it from this buffer means. */
    public static boolean movesAsOne(MemRefType base, VectorType row) {
        return base.element() == row || row.elementCount() == 1 || (isUnpadded(row.element()) && hasUnitStride(base));
    }
}
