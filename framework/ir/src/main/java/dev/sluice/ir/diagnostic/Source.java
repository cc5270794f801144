package dev.sluice.ir.diagnostic;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.LocationOrigin;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Named UTF-8 text. Parsers keep byte offsets into it, and lines are counted only when someone asks for one. */
public final class Source implements LocationOrigin {
    private final Context context;
    private final String name;
    private final byte[] text;
    private volatile int @Nullable [] lineStarts;

    /** Use {@link Context#addSource}, unless diagnostics need not quote the text. */
    public Source(Context context, String name, byte[] text) {
        this.context = context;
        this.name = name;
        this.text = text;
    }

    public Context context() {
        return context;
    }

    public String name() {
        return name;
    }

    /** The bytes themselves, which must not be changed. */
    public byte[] text() {
        return text;
    }

    /** Where the content begins: after the byte-order mark, if there is one. */
    public int start() {
        return text.length >= 3 && text[0] == (byte) 0xEF && text[1] == (byte) 0xBB && text[2] == (byte) 0xBF ? 3 : 0;
    }

    @Override
    public Location locate(int offset) {
        int[] starts = lineStarts();
        int found = Arrays.binarySearch(starts, Math.max(offset, starts[0]));
        int line = found >= 0 ? found : -found - 2;
        return Location.file(context, name, line + 1, Math.max(0, offset - starts[line]) + 1);
    }

    /** A line without its ending, counted from 1; null if there is no such line. */
    byte @Nullable [] line(int number) {
        int[] starts = lineStarts();
        if (number < 1 || number > starts.length) {
            return null;
        }
        int start = starts[number - 1];
        int end = number < starts.length ? starts[number] - 1 : text.length;
        return Arrays.copyOfRange(text, start, end > start && text[end - 1] == '\r' ? end - 1 : end);
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            IntStream.Builder found = IntStream.builder().add(start());
            for (int i = 0; i < text.length; i++) {
                if (text[i] == '\n') {
                    found.add(i + 1);
                }
            }
            starts = found.build().toArray();
            lineStarts = starts;
        }
        return starts;
    }
}
