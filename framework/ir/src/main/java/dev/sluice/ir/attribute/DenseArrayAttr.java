package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.util.Arrays;
import java.util.List;

/** A flat list of numbers, such as {@code array<i32: 1, 2>}. */
public final class DenseArrayAttr extends Attribute {
    private final Type elementType;
    private final int elementBytes;
    private final byte[] data;

    private DenseArrayAttr(Context context, Type elementType, int elementBytes, byte[] data) {
        super(context, 31 * Arrays.hashCode(data) + elementType.hashCode());
        this.elementType = elementType;
        this.elementBytes = elementBytes;
        this.data = data;
    }

    public static DenseArrayAttr ofI32(Context context, int... values) {
        byte[] data = new byte[values.length * Integer.BYTES];
        for (int i = 0; i < values.length; i++) {
            PackedScalars.writeLong(data, i * Integer.BYTES, Integer.BYTES, values[i]);
        }
        return context.intern(new DenseArrayAttr(context, context.types().i32(), Integer.BYTES, data));
    }

    public static DenseArrayAttr ofI64(Context context, long... values) {
        byte[] data = new byte[values.length * Long.BYTES];
        for (int i = 0; i < values.length; i++) {
            PackedScalars.writeLong(data, i * Long.BYTES, Long.BYTES, values[i]);
        }
        return context.intern(new DenseArrayAttr(context, context.types().i64(), Long.BYTES, data));
    }

    public static DenseArrayAttr ofBools(Context context, boolean... values) {
        byte[] data = new byte[values.length * Byte.BYTES];
        for (int i = 0; i < values.length; i++) {
            PackedScalars.writeLong(data, i * Byte.BYTES, Byte.BYTES, values[i] ? 1 : 0);
        }
        return context.intern(new DenseArrayAttr(context, context.types().i1(), Byte.BYTES, data));
    }

    /** Integer or float attributes, all of the given type. */
    public static DenseArrayAttr of(Type elementType, List<? extends Attribute> values) {
        int width = elementType.width();
        if (!(elementType instanceof IntegerType && width == 1) && (width == 0 || width % 8 != 0)) {
            throw new IllegalArgumentException(
                    "an array holds i1, or integers or floats of whole bytes, not " + elementType);
        }
        Context context = elementType.context();
        byte[] data = PackedScalars.pack(elementType, values);
        return context.intern(new DenseArrayAttr(context, elementType, PackedScalars.size(elementType), data));
    }

    public int size() {
        return data.length / elementBytes;
    }

    public Attribute get(int index) {
        return PackedScalars.read(data, index * elementBytes, elementType);
    }

    /** The bits of an element, sign-extended; a boolean is 0 or 1. */
    public long getLong(int index) {
        return PackedScalars.readLong(data, index * elementBytes, elementBytes);
    }

    public int[] toInts() {
        int[] values = new int[size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (int) getLong(i);
        }
        return values;
    }

    public long[] toLongs() {
        long[] values = new long[size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = getLong(i);
        }
        return values;
    }

    public boolean[] toBools() {
        boolean[] values = new boolean[size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = getLong(i) != 0;
        }
        return values;
    }

    public Type elementType() {
        return elementType;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof DenseArrayAttr that
                && elementType == that.elementType
                && elementBytes == that.elementBytes
                && Arrays.equals(data, that.data);
    }
}
