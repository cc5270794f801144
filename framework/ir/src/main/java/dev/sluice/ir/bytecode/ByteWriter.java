package dev.sluice.ir.bytecode;

import java.util.Arrays;

/** Collects what {@link ByteReader} reads. */
final class ByteWriter {
    private byte[] bytes = new byte[32];
    private int size;

    int size() {
        return size;
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * size));
        }
    }

    ByteWriter putByte(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
        return this;
    }

    ByteWriter put(byte[] data) {
        return put(data, 0, data.length);
    }

    ByteWriter put(ByteWriter other) {
        return put(other.bytes, 0, other.size);
    }

    ByteWriter put(byte[] data, int from, int to) {
        reserve(to - from);
        System.arraycopy(data, from, bytes, size, to - from);
        size += to - from;
        return this;
    }

    ByteWriter number(long value) {
        int length = Math.max(1, (Long.SIZE - Long.numberOfLeadingZeros(value) + 6) / 7);
        if (length > Long.BYTES) {
            return putByte(0).littleEndian(value, Long.BYTES);
        }
        return littleEndian(((value << 1) | 1) << (length - 1), length);
    }

    ByteWriter flagged(long value, boolean flag) {
        return number((value << 1) | (flag ? 1 : 0));
    }

    ByteWriter littleEndian(long value, int length) {
        for (int i = 0; i < length; i++) {
            putByte((int) (value >>> (8 * i)));
        }
        return this;
    }

    ByteWriter align(int alignment) {
        while (size % alignment != 0) {
            putByte(Codes.PADDING);
        }
        return this;
    }

    ByteWriter section(int id, ByteWriter content) {
        return putByte(id).number(content.size).put(content);
    }
}
