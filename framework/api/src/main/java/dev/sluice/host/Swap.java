package dev.sluice.host;

import java.util.List;
import java.util.StringJoiner;

/**
 * What a change of bundles did. Each bundle is given by its name and version.
 *
 * @param reloaded the bundles in use that import from a changed one, and so were loaded afresh with it
 */
public record Swap(List<String> added, List<String> replaced, List<String> removed, List<String> reloaded) {
    public Swap {
        added = List.copyOf(added);
        replaced = List.copyOf(replaced);
        removed = List.copyOf(removed);
        reloaded = List.copyOf(reloaded);
    }

    public boolean isEmpty() {
        return added.isEmpty() && replaced.isEmpty() && removed.isEmpty();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("; ").setEmptyValue("nothing changed");
        List<List<String>> groups = List.of(added, replaced, removed, reloaded);
        List<String> verbs = List.of("added ", "swapped in ", "removed ", "reloaded ");
        for (int i = 0; i < groups.size(); i++) {
            if (!groups.get(i).isEmpty()) {
                text.add(verbs.get(i) + String.join(", ", groups.get(i)));
            }
        }
        return text.toString();
    }
}
