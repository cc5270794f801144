package dev.sluice.ir.text;

import java.util.Arrays;

/** The classes of characters that make up tokens. */
final class Chars {
    private static final int DIGIT = 1;
    private static final int LETTER = 2;
    private static final int KEYWORD_START = 4;
    private static final int KEYWORD_PART = 8;
    private static final int SUFFIX_PART = 16;
    private static final byte[] CLASSES = classes();

    private Chars() {}

    private static byte[] classes() {
        byte[] classes = new byte[256];
        int part = KEYWORD_PART | SUFFIX_PART;
        Arrays.fill(classes, '0', '9' + 1, (byte) (DIGIT | part));
        Arrays.fill(classes, 'a', 'z' + 1, (byte) (LETTER | KEYWORD_START | part));
        Arrays.fill(classes, 'A', 'Z' + 1, (byte) (LETTER | KEYWORD_START | part));
        classes['_'] = (byte) (KEYWORD_START | part);
        classes['$'] = (byte) part;
        classes['.'] = (byte) part;
        classes['-'] = SUFFIX_PART;
        return classes;
    }

    static boolean isDigit(int c) {
        return (CLASSES[c & 0xFF] & DIGIT) != 0;
    }

    static boolean isLetter(int c) {
        return (CLASSES[c & 0xFF] & LETTER) != 0;
    }

    static boolean isKeywordStart(int c) {
        return (CLASSES[c & 0xFF] & KEYWORD_START) != 0;
    }

    static boolean isKeywordPart(int c) {
        return (CLASSES[c & 0xFF] & KEYWORD_PART) != 0;
    }

    /** Whether it may be in a name that follows {@code %}, {@code ^}, {@code #} or {@code !}. */
    static boolean isSuffixPart(int c) {
        return (CLASSES[c & 0xFF] & SUFFIX_PART) != 0;
    }

    static boolean isKeyword(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80 || !isKeywordPart(text.charAt(i))) {
                return false;
            }
        }
        return !text.isEmpty() && isKeywordStart(text.charAt(0));
    }

    /** The value of a hexadecimal digit, or -1. */
    static int hexValue(int c) {
        return Character.digit(c & 0xFF, 16);
    }
}
