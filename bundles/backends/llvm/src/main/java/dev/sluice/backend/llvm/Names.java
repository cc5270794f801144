package dev.sluice.backend.llvm;

import java.nio.charset.StandardCharsets;

/** Quotes text from the input, so that whatever it holds stays one name or one string. */
final class Names {
    private static final String HEX = "0123456789ABCDEF";

    private Names() {}

    /** {@code @name}, in quotes unless it is a plain identifier. */
    static String global(String name) {
        boolean plain = !name.isEmpty();
        for (int i = 0; plain && i < name.length(); i++) {
            char c = name.charAt(i);
            plain = (c >= 'a' && c <= 'z')
                    || (c >= 'A' && c <= 'Z')
                    || c == '_'
                    || c == '.'
                    || (i > 0 && c >= '0' && c <= '9');
        }
        return "@" + (plain ? name : quoted(name));
    }

    /** As {@link #global}, where the symbol is defined. */
    static String symbol(String name) {
        if (name.isEmpty() || name.indexOf('\0') >= 0) {
            throw new UnexportableException("the name of a symbol cannot be empty or hold a zero byte");
        }
        return global(name);
    }

    static String quoted(String text) {
        return quoted(text.getBytes(StandardCharsets.UTF_8));
    }

    static String quoted(byte[] bytes) {
        StringBuilder text = new StringBuilder(bytes.length + 2).append('"');
        for (byte b : bytes) {
            if (b >= ' ' && b <= '~' && b != '"' && b != '\\') {
                text.append((char) b);
            } else {
                text.append('\\').append(HEX.charAt((b >> 4) & 15)).append(HEX.charAt(b & 15));
            }
        }
        return text.append('"').toString();
    }
}
