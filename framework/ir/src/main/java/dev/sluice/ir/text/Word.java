package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.OpKind;
import org.jspecify.annotations.Nullable;

/** One distinct run of bytes in the text, with whatever it currently stands for. Sigils are part of the word. */
final class Word {
    final byte[] source;
    final int start;
    final int length;
    final int hash;
    private @Nullable String text;

    /** The type, attribute or value that it names or spells, or the first of a group of results. */
    @Nullable
    Object meaning;
    /** The size of the group of results. */
    int count;
    /** Where the value or alias is defined, or -1. */
    int definedAt = -1;
    /** The operation that it named last. */
    @Nullable
    OpKind kind;

    Word(byte[] source, int start, int length, int hash) {
        this.source = source;
        this.start = start;
        this.length = length;
        this.hash = hash;
    }

    String text() {
        if (text == null) {
            text = new String(source, start, length, UTF_8);
        }
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
