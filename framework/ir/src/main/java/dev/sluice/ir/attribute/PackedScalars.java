package dev.sluice.ir.attribute;

import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import java.util.List;

/** Stores numbers little-endian, each in whole bytes whose spare bits are zero. */
final class PackedScalars {
    private PackedScalars() {}

    /** The bytes that one number takes; a complex number is two of its parts. */
    static int size(Type type) {
        if (type instanceof ComplexType complex) {
            return 2 * size(complex.element());
        }
        if (type instanceof IndexType) {
            return Long.BYTES;
        }
        if (type instanceof IntegerType || type instanceof FloatType) {
            return Math.max(1, (type.width() + 7) / 8);
        }
        throw new IllegalArgumentException("dense elements are integers, floats or complex numbers, not " + type);
    }

    static byte[] pack(Type type, List<? extends Attribute> values) {
        int size = size(type);
        byte[] data = new byte[Math.multiplyExact(size, values.size())];
        for (int i = 0; i < values.size(); i++) {
            write(data, i * size, type, values.get(i));
        }
        return data;
    }

    private static void write(byte[] data, int at, Type type, Attribute value) {
        int size = size(type);
        if (type instanceof ComplexType complex && value instanceof ArrayAttr pair && pair.size() == 2) {
            write(data, at, complex.element(), pair.get(0));
            write(data, at + size / 2, complex.element(), pair.get(1));
        } else if (value instanceof IntegerAttr integer && integer.type() == type) {
            if (size <= Long.BYTES) {
                writeLong(data, at, size, integer.unsignedValue());
            } else {
                writeWide(data, at, size, integer.unsigned());
            }
        } else if (value instanceof FloatAttr real && real.type() == type) {
            if (size <= Long.BYTES) {
                writeLong(data, at, size, real.bits());
            } else {
                writeWide(data, at, size, real.allBits());
            }
        } else {
            throw new IllegalArgumentException("expected an element of type " + type + ", not " + value);
        }
    }

    static void writeLong(byte[] data, int at, int size, long bits) {
        for (int i = 0; i < size; i++) {
            data[at + i] = (byte) (bits >> (8 * i));
        }
    }

    private static void writeWide(byte[] data, int at, int size, BigInteger bits) {
        byte[] bigEndian = bits.toByteArray();
        for (int i = 0; i < Math.min(size, bigEndian.length); i++) {
            data[at + i] = bigEndian[bigEndian.length - 1 - i];
        }
    }

    /** The low 64 bits, sign-extended from the stored size. */
    static long readLong(byte[] data, int at, int size) {
        int last = Math.min(size, Long.BYTES) - 1;
        long bits = data[at + last];
        for (int i = last - 1; i >= 0; i--) {
            bits = bits << 8 | (data[at + i] & 0xFF);
        }
        return bits;
    }

    static Attribute read(byte[] data, int at, Type type) {
        int size = size(type);
        if (type instanceof ComplexType complex) {
            Type part = complex.element();
            return ArrayAttr.of(type.context(), List.of(read(data, at, part), read(data, at + size / 2, part)));
        }
        if (size <= Long.BYTES) {
            long bits = readLong(data, at, size);
            return type instanceof FloatType ? FloatAttr.ofBits(type, bits) : IntegerAttr.of(type, bits);
        }
        byte[] bigEndian = new byte[size];
        for (int i = 0; i < size; i++) {
            bigEndian[i] = data[at + size - 1 - i];
        }
        BigInteger bits = new BigInteger(1, bigEndian);
        return type instanceof FloatType ? FloatAttr.ofBits(type, bits) : IntegerAttr.of(type, bits);
    }

    /** Zeroes the bits that do not belong to any number, so that equal numbers have equal bytes. */
    static void clearSpareBits(byte[] data, Type type) {
        Type scalar = type instanceof ComplexType complex ? complex.element() : type;
        int size = size(scalar);
        int spare = scalar instanceof IndexType ? 0 : 8 * size - scalar.width();
        for (int i = size - 1; spare > 0 && i < data.length; i += size) {
            data[i] &= (byte) (0xFF >> spare);
        }
    }
}
