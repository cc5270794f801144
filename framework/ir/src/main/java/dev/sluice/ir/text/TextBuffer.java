package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** UTF-8 text under construction. */
final class TextBuffer {
    private byte[] bytes = new byte[128];
    private int size;

    int size() {
        return size;
    }

    byte get(int index) {
        return bytes[index];
    }

    void set(int index, char character) {
        bytes[index] = (byte) character;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    byte[] copyFrom(int start) {
        return Arrays.copyOfRange(bytes, start, size);
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            grow(more);
        }
    }

    private void grow(int more) {
        bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), bytes.length * 2));
    }

    TextBuffer append(char character) {
        reserve(1);
        bytes[size++] = (byte) character;
        return this;
    }

    TextBuffer append(byte[] text) {
        reserve(text.length);
        System.arraycopy(text, 0, bytes, size, text.length);
        size += text.length;
        return this;
    }

    TextBuffer append(String text) {
        int length = text.length();
        reserve(length);
        int seen = 0;
        for (int i = 0; i < length; i++) {
            char character = text.charAt(i);
            seen |= character;
            bytes[size + i] = (byte) character;
        }
        if (seen >= 0x80) {
            return append(text.getBytes(UTF_8));
        }
        size += length;
        return this;
    }

    TextBuffer append(long number) {
        if (number < 0 || number > Integer.MAX_VALUE) {
            return append(Long.toString(number));
        }
        int digits = 1;
        for (long limit = 10; number >= limit; limit *= 10) {
            digits++;
        }
        reserve(digits);
        for (int i = size + digits - 1, rest = (int) number; i >= size; i--, rest /= 10) {
            bytes[i] = (byte) ('0' + rest % 10);
        }
        size += digits;
        return this;
    }

    TextBuffer repeat(char character, int count) {
        reserve(count);
        Arrays.fill(bytes, size, size + count, (byte) character);
        size += count;
        return this;
    }

    /** Two upper-case digits. */
    TextBuffer appendHex(byte value) {
        return append("0123456789ABCDEF".charAt((value >> 4) & 15)).append("0123456789ABCDEF".charAt(value & 15));
    }

    TextBuffer appendQuoted(byte[] text) {
        append('"');
        for (byte value : text) {
            if (value == '\\') {
                append('\\').append('\\');
            } else if (value >= ' ' && value <= '~' && value != '"') {
                append((char) value);
            } else {
                append('\\').appendHex(value);
            }
        }
        return append('"');
    }

    /** Writes out the text and forgets it. */
    void drainTo(OutputStream out) {
        try {
            out.write(bytes, 0, size);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        size = 0;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, size, UTF_8);
    }
}
