package dev.sluice.transform.pass;

import java.util.ArrayList;
import java.util.List;

/** The quoting of option values in pipeline strings: braces and both kinds of quote protect spaces and commas. */
final class OptionText {
    private OptionText() {}

    /** The position after the group or character that starts at {@code start}, or -1 if a group is never closed. */
    static int skip(String text, int start) {
        int depth = 0;
        int at = start;
        do {
            if (at == text.length()) {
                return -1;
            }
            char c = text.charAt(at++);
            if (c == '"' || c == '\'') {
                at = text.indexOf(c, at) + 1;
                if (at == 0) {
                    return -1;
                }
            } else if (c == '{') {
                depth++;
            } else if (c == '}') {
                depth--;
            }
        } while (depth > 0);
        return at;
    }

    static String unquote(String text) {
        boolean quoted = text.length() >= 2 && skip(text, 0) == text.length();
        return quoted ? text.substring(1, text.length() - 1) : text;
    }

    static String quote(String value) {
        for (int i = 0; i < value.length(); i++) {
            if (" \t\n,{}\"'".indexOf(value.charAt(i)) >= 0) {
                char quote = value.indexOf('"') < 0 ? '"' : '\'';
                return quote + value + quote;
            }
        }
        return value;
    }

    static List<String> split(String text) {
        List<String> items = new ArrayList<>();
        for (int start = 0, at = 0; start < text.length(); start = ++at) {
            while (at < text.length() && text.charAt(at) != ',') {
                at = Math.max(at + 1, skip(text, at));
            }
            items.add(unquote(text.substring(start, at).strip()));
        }
        return List.copyOf(items);
    }

    static String join(List<?> items) {
        StringBuilder text = new StringBuilder();
        for (Object item : items) {
            text.append(text.isEmpty() ? "" : ",").append(quote(item.toString()));
        }
        return text.toString();
    }
}
