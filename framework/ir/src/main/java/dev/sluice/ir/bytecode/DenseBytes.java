package dev.sluice.ir.bytecode;

import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;

/** Converts dense elements to and from a file's layout, which differs from ours where they are under two bits wide. */
final class DenseBytes {
    private static final byte ALL_TRUE = (byte) 0xFF;

    private DenseBytes() {}

    private static int integerWidth(ShapedType type) {
        return type.element() instanceof IntegerType integer ? integer.width() : -1;
    }

    static DenseElementsAttr decode(ShapedType type, byte[] data) {
        long count = type.elementCount();
        if (integerWidth(type) == 0) {
            return DenseElementsAttr.ofBytes(type, new byte[count == 0 ? 0 : 1]);
        } else if (integerWidth(type) != 1 || (data.length == 1 && (data[0] == 0 || data[0] == ALL_TRUE))) {
            return DenseElementsAttr.ofBytes(type, data);
        } else if (count < 0 || (count + 7) / 8 != data.length) {
            throw new IllegalArgumentException(data.length + " bytes do not fill " + type);
        }
        byte[] unpacked = new byte[Math.toIntExact(count)];
        for (int i = 0; i < unpacked.length; i++) {
            unpacked[i] = (byte) ((data[i / 8] >> (i % 8)) & 1);
        }
        return DenseElementsAttr.ofBytes(type, unpacked);
    }

    static byte[] encode(DenseElementsAttr dense) {
        byte[] data = dense.bytes();
        if (integerWidth(dense.type()) == 0) {
            return new byte[0];
        } else if (integerWidth(dense.type()) != 1) {
            return data;
        } else if (dense.isSplat()) {
            return new byte[] {data[0] == 0 ? 0 : ALL_TRUE};
        }
        byte[] packed = new byte[(data.length + 7) / 8];
        for (int i = 0; i < data.length; i++) {
            packed[i / 8] |= (byte) (data[i] << (i % 8));
        }
        return packed;
    }
}
