package dev.sluice.ir.bytecode;

import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import java.util.Arrays;

/** Reads a range of a file. Every count and index is checked against the bytes that are really there. */
final class ByteReader {
    private final Source source;
    private final byte[] bytes;
    private final int end;
    private int position;

    ByteReader(Source source, int from, int to) {
        this.source = source;
        this.bytes = source.text();
        this.position = from;
        this.end = to;
    }

    int remaining() {
        return end - position;
    }

    /** Another reader of the bytes that remain. */
    ByteReader fork() {
        return new ByteReader(source, position, end);
    }

    DiagnosticException error(String message) {
        return DiagnosticException.at(Location.file(source.context(), source.name(), 0, 0), message);
    }

    DiagnosticException damaged(String problem) {
        return error("the bytecode is damaged near byte " + position + ": " + problem);
    }

    void expectEnd() {
        if (position != end) {
            throw damaged(remaining() + " bytes are left over");
        }
    }

    int readByte() {
        if (position == end) {
            throw damaged("it ends too early");
        }
        return bytes[position++] & 0xFF;
    }

    /** An unsigned number, whose first byte has a trailing zero for each further byte. */
    long readNumber() {
        int first = readByte();
        if ((first & 1) != 0) {
            return (long) first >>> 1;
        }
        int more = first == 0 ? Long.BYTES : Integer.numberOfTrailingZeros(first);
        long rest = 0;
        for (int i = 0; i < more; i++) {
            rest |= (long) readByte() << (8 * i);
        }
        return first == 0 ? rest : ((rest << 8) | first) >>> (more + 1);
    }

    long readSigned() {
        long zigzag = readNumber();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    int readInt() {
        return (int) below(readNumber(), 1L << Integer.SIZE, "a number");
    }

    /** The number of things that follow, each of at least one byte. */
    int readCount() {
        return count(readNumber());
    }

    int count(long count) {
        if (count < 0 || count > remaining()) {
            throw damaged("a length is " + Long.toUnsignedString(count) + ", but " + remaining() + " bytes remain");
        }
        return (int) count;
    }

    int readIndex(int size, String what) {
        return index(readNumber(), size, what);
    }

    int index(long index, int size, String what) {
        return (int) below(index, size, what);
    }

    private long below(long value, long limit, String what) {
        if (value < 0 || value >= limit) {
            throw damaged(what + " is out of range: " + Long.toUnsignedString(value));
        }
        return value;
    }

    /** Passes over some bytes, and returns a reader of them. */
    ByteReader take(long length) {
        int from = position;
        position += count(length);
        return new ByteReader(source, from, position);
    }

    byte[] readBytes(long length) {
        int from = position;
        position += count(length);
        return Arrays.copyOfRange(bytes, from, position);
    }

    byte[] readBlob() {
        return readBytes(readNumber());
    }

    byte[] readTerminated() {
        int from = position;
        int last = readByte();
        while (last != 0) {
            last = readByte();
        }
        return Arrays.copyOfRange(bytes, from, position - 1);
    }

    void align(long alignment) {
        if (Long.bitCount(alignment) != 1) {
            throw damaged("an alignment is not a power of two");
        }
        while ((position & (alignment - 1)) != 0) {
            if (readByte() != Codes.PADDING) {
                throw damaged("padding was expected");
            }
        }
    }

    ByteReader readSection(int id) {
        int header = readByte();
        if ((header & ~Codes.ALIGNED_SECTION) != id) {
            throw damaged("section " + id + " was expected");
        }
        return readSectionAfter(header);
    }

    ByteReader readSectionAfter(int header) {
        long length = readNumber();
        if ((header & Codes.ALIGNED_SECTION) != 0) {
            align(readNumber());
        }
        return take(length);
    }
}
