package dev.sluice.ir.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the one {@link Word} for a run of bytes, without copying them. */
final class WordTable {
    /** Up to this length, a loop compares faster than a library call. */
    private static final int SHORT = 12;

    private final byte[] text;
    private @Nullable Word[] words = new Word[64];
    private int size;
    /** Values called by a number need no hashing, and come in order, which suits the cache. */
    private @Nullable Word[] numbered = {};

    WordTable(byte[] text) {
        this.text = text;
    }

    static int mix(int hash, int next) {
        return hash * 31 + next;
    }

    Word get(int start, int end) {
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = mix(hash, text[i]);
        }
        return get(start, end, hash);
    }

    /** The hash is {@link #mix} of each byte in turn, starting from zero. */
    Word get(int start, int end, int hash) {
        int mask = words.length - 1;
        for (int i = home(hash) & mask; ; i = (i + 1) & mask) {
            Word word = words[i];
            if (word == null) {
                return add(i, new Word(text, start, end - start, hash));
            }
            if (word.hash == hash && word.length == end - start && matches(word, start)) {
                return word;
            }
        }
    }

    private boolean matches(Word word, int start) {
        if (word.length > SHORT) {
            return Arrays.equals(text, word.start, word.start + word.length, text, start, start + word.length);
        }
        for (int i = 0; i < word.length; i++) {
            if (text[word.start + i] != text[start + i]) {
                return false;
            }
        }
        return true;
    }

    /** The word {@code %number}, where the number has no leading zero. */
    Word numbered(int start, int end, int number) {
        if (number >= numbered.length) {
            // Huge numbers in a small file must not cost memory.
            if (number > text.length / 8) {
                return get(start, end);
            }
            numbered = Arrays.copyOf(numbered, Math.min(number * 2 + 64, text.length / 8 + 1));
        }
        Word word = numbered[number];
        if (word == null) {
            word = new Word(text, start, end - start, number);
            numbered[number] = word;
        }
        return word;
    }

    private Word add(int index, Word word) {
        words[index] = word;
        if (++size * 2 > words.length) {
            @Nullable Word[] old = words;
            words = new Word[old.length * 4];
            int mask = words.length - 1;
            for (Word moved : old) {
                if (moved != null) {
                    int i = home(moved.hash) & mask;
                    while (words[i] != null) {
                        i = (i + 1) & mask;
                    }
                    words[i] = moved;
                }
            }
        }
        return word;
    }

    private static int home(int hash) {
        int mixed = hash * 0x9E3779B9;
        return mixed ^ (mixed >>> 15);
    }
}
