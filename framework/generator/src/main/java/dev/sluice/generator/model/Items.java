package dev.sluice.generator.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keyword items between the braces of a declaration, each with the rules or words that follow it. */
public final class Items {
    private final Map<String, List<Rule>> byKeyword = new HashMap<>();

    public void add(String keyword, Rule value) {
        byKeyword.computeIfAbsent(keyword, unused -> new ArrayList<>()).add(value);
    }

    public List<Rule> all(String keyword) {
        return byKeyword.getOrDefault(keyword, List.of());
    }

    public List<Word> words(String keyword) {
        return all(keyword).stream().map(Rule::head).toList();
    }

    /** Of an item that has one value; in a family's member, the member's. */
    public @Nullable Word first(String keyword) {
        return all(keyword).isEmpty() ? null : all(keyword).get(0).head();
    }

    /** These items, followed by those of the family. A member's own syntax, of either kind, hides the family's. */
    public Items inheriting(Items family) {
        Items merged = new Items();
        boolean ownSyntax = first("format") != null || first("syntax") != null;
        byKeyword.forEach((keyword, values) -> values.forEach(value -> merged.add(keyword, value)));
        family.byKeyword.forEach((keyword, values) -> {
            if (!ownSyntax || !(keyword.equals("format") || keyword.equals("syntax"))) {
                values.forEach(value -> merged.add(keyword, value));
            }
        });
        return merged;
    }
}
