package dev.sluice.ir.attribute;

import dev.sluice.ir.Interned;
import dev.sluice.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A constant vector or tensor, packed in row-major order. If all elements are equal, one is stored. */
public final class DenseElementsAttr extends Attribute {
    private final ShapedType type;
    private final byte[] data;

    private DenseElementsAttr(ShapedType type, byte[] data) {
        super(type.context(), 31 * Arrays.hashCode(data) + type.hashCode());
        this.type = type;
        this.data = data;
    }

    /** All elements equal to one. A complex element is an {@link ArrayAttr} of its two parts. */
    public static DenseElementsAttr splat(ShapedType type, Attribute element) {
        return of(type, List.of(element));
    }

    /** One attribute for each element, or one for all. */
    public static DenseElementsAttr of(ShapedType type, List<? extends Attribute> elements) {
        return adopt(type, PackedScalars.pack(type.element(), elements));
    }

    /** Each element, or one for all, little-endian in whole bytes; an {@code i1} takes a byte. */
    public static DenseElementsAttr ofBytes(ShapedType type, byte[] bytes) {
        byte[] data = bytes.clone();
        PackedScalars.clearSpareBits(data, type.element());
        return adopt(type, data);
    }

    private static DenseElementsAttr adopt(ShapedType type, byte[] data) {
        if (!type.hasStaticShape()) {
            throw new IllegalArgumentException("dense elements need a static shape, which " + type + " lacks");
        }
        int size = PackedScalars.size(type.element());
        if (data.length != size && (data.length % size != 0 || data.length / size != type.elementCount())) {
            throw new IllegalArgumentException(type + " has " + type.elementCount() + " elements of " + size
                    + " bytes, but the data has " + data.length + " bytes");
        }
        boolean repeats = data.length > size && Arrays.equals(data, 0, data.length - size, data, size, data.length);
        return type.context().intern(new DenseElementsAttr(type, repeats ? Arrays.copyOf(data, size) : data));
    }

    @Override
    public ShapedType type() {
        return type;
    }

    public long size() {
        return type.elementCount();
    }

    public boolean isSplat() {
        return data.length == elementBytes();
    }

    public Attribute get(int index) {
        return PackedScalars.read(data, isSplat() ? 0 : index * elementBytes(), type.element());
    }

    /** Every element, even of a splat. */
    public List<Attribute> elements() {
        int count = Math.toIntExact(size());
        if (isSplat()) {
            return Collections.nCopies(count, get(0));
        }
        List<Attribute> elements = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            elements.add(get(i));
        }
        return elements;
    }

    public int elementBytes() {
        return PackedScalars.size(type.element());
    }

    /** A copy of what is stored, as {@link #ofBytes} takes it. */
    public byte[] bytes() {
        return data.clone();
    }

    /** The same bits under another type with as many elements of the same size; a splat may take any shape. */
    public DenseElementsAttr withType(ShapedType other) {
        return ofBytes(other, data);
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof DenseElementsAttr that && type == that.type && Arrays.equals(data, that.data);
    }
}
