package dev.sluice.host.bundle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One comma-separated part of an OSGi header, such as {@code a;b;version="1.2";resolution:=optional}. Keys lose their
 * type or colon. Values keep their backslashes until they are read, since a list must be split first.
 */
final class Clause {
    private final List<String> paths = new ArrayList<>(1);
    private final Map<String, String> values = new HashMap<>();

    static List<Clause> parse(@Nullable String header) {
        List<Clause> clauses = new ArrayList<>();
        if (header == null || header.isBlank()) {
            return clauses;
        }
        char[] text = header.toCharArray();
        Clause clause = new Clause();
        boolean quoted = false;
        for (int start = 0, at = 0; at <= text.length; at++) {
            char c = at < text.length ? text[at] : ',';
            if (c == '\\') {
                at++;
            } else if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && (c == ';' || c == ',')) {
                clause.add(header.substring(start, at));
                start = at + 1;
                if (c == ',') {
                    clauses.add(clause);
                    clause = new Clause();
                }
            }
        }
        if (quoted) {
            throw new IllegalArgumentException("a quotation mark is never closed in '" + header + "'");
        }
        return clauses;
    }

    private void add(String part) {
        int equals = part.indexOf('=');
        if (equals < 0) {
            paths.add(part.trim());
            return;
        }
        int colon = part.indexOf(':');
        String key =
                part.substring(0, colon >= 0 && colon < equals ? colon : equals).trim();
        String value = part.substring(equals + 1).trim();
        values.put(key, value.startsWith("\"") ? value.substring(1, value.length() - 1) : value);
    }

    List<String> paths() {
        return paths;
    }

    Set<String> keys() {
        return values.keySet();
    }

    String value(String key, String otherwise) {
        String value = values.get(key);
        if (value == null) {
            return otherwise;
        }
        return value.indexOf('\\') < 0 ? value : String.join(",", list(key));
    }

    List<String> list(String key) {
        String text = values.getOrDefault(key, "");
        List<String> items = new ArrayList<>();
        StringBuilder item = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == ',') {
                items.add(item.toString());
                item.setLength(0);
            } else {
                item.append(c == '\\' ? text.charAt(++at) : c);
            }
        }
        items.add(item.toString());
        return List.copyOf(items);
    }
}
