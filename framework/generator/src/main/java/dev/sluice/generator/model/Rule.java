package dev.sluice.generator.model;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A type rule or an attribute rule, not yet resolved: a name or literal alone, or one applied to arguments. The heads of
 * the infix forms are {@code |}, {@code &} and {@code in}; a {@code match} has its attribute and then one rule for each
 * case, with the case as its head.
 */
public record Rule(Word head, List<Rule> arguments) {
    public static Rule of(Word head, Rule... arguments) {
        return new Rule(head, List.of(arguments));
    }

    public String name() {
        return head.text();
    }

    public boolean is(String name) {
        return name().equals(name);
    }

    public Rule argument(int index) {
        return arguments.get(index);
    }

    /** Returns this, if it has that many arguments. */
    public Rule taking(int count) {
        if (arguments.size() != count) {
            throw head.error("'" + name() + "' takes " + count + (count == 1 ? " argument" : " arguments"));
        }
        return this;
    }

    /** Whether it spells out one type, as {@code i32} or {@code vector<4xf32>} does. */
    public boolean isTypeLiteral() {
        return name().matches("(?s)[su]?i\\d+|index|none|bf16|tf32|f\\d+(E\\w+)?|!.*|\\w+<.*");
    }

    @Override
    public String toString() {
        List<String> parts = arguments.stream().map(Rule::toString).toList();
        return switch (name()) {
            case "|", "&" -> String.join(" " + name() + " ", parts);
            case "in" -> parts.get(0) + " in " + parts.get(1) + ".." + (parts.size() > 2 ? parts.get(2) : "");
            case "match" ->
                "match " + parts.get(0)
                        + arguments.stream()
                                .skip(1)
                                .map(each -> each.name() + " => " + each.argument(0))
                                .collect(Collectors.joining(", ", " { ", " }"));
            default -> parts.isEmpty() ? name() : name() + "(" + String.join(", ", parts) + ")";
        };
    }
}
