package dev.sluice.launcher;

import java.util.ArrayList;
import java.util.List;

/** Names, each with a line of text that starts in one column. */
final class Table {
    private final List<String> names = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    void add(String name, String text) {
        names.add(name);
        texts.add(text.strip().replace('\n', ' '));
    }

    /** The rows, indented under a heading; nothing if there are none. */
    String under(String heading) {
        return names.isEmpty() ? "" : "\n" + heading + ":\n" + toString().indent(2);
    }

    @Override
    public String toString() {
        int width = names.stream().mapToInt(String::length).max().orElse(0) + 2;
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            rows.append((name + " ".repeat(width - name.length()) + texts.get(i)).stripTrailing())
                    .append('\n');
        }
        return rows.toString();
    }
}
