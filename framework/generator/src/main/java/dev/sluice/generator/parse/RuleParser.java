package dev.sluice.generator.parse;

import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads type rules and attribute rules, which share a grammar, and the fields that are declared with them. */
record RuleParser(Scanner scanner) {
    /** {@code name: rule}, then {@code ?} or {@code ...}, then {@code = default}. */
    Field field() {
        Word name = scanner.name();
        scanner.expect(":");
        Rule rule = rule();
        Field.Arity arity = scanner.accept("...")
                ? Field.Arity.VARIADIC
                : scanner.accept("?") || rule.is("unit") ? Field.Arity.OPTIONAL : Field.Arity.ONE;
        return new Field(name, rule, arity, scanner.accept("=") ? scanner.nameOrString() : null);
    }

    Rule rule() {
        return joined("|", () -> joined("&", this::primary));
    }

    private Rule joined(String operator, Supplier<Rule> operand) {
        List<Rule> operands = new ArrayList<>(List.of(operand.get()));
        while (scanner.accept(operator)) {
            operands.add(operand.get());
        }
        return operands.size() == 1
                ? operands.get(0)
                : new Rule(operands.get(0).head().as(operator), operands);
    }

    private Rule primary() {
        if (scanner.accept("(")) {
            Rule inner = rule();
            scanner.expect(")");
            return inner;
        }
        Word start = scanner.here();
        Word name = scanner.accept("!") ? start.as("!" + scanner.name()) : scanner.name();
        if (scanner.touches('<')) {
            return Rule.of(name.as(name + scanner.angled()));
        }
        if (scanner.touches('(') && scanner.accept("(")) {
            return new Rule(name, scanner.listUntil(")", this::rule));
        }
        if (name.text().equals("match")) {
            return match(name);
        }
        if (scanner.accept("[]")) {
            return Rule.of(name.as(name + "[]"));
        }
        return scanner.accept("in") ? range(name) : Rule.of(name);
    }

    private Rule range(Word type) {
        List<Rule> parts = new ArrayList<>(List.of(Rule.of(type), Rule.of(scanner.name())));
        scanner.expect("..");
        if (Character.isDigit(scanner.peek()) || scanner.peek() == '-') {
            parts.add(Rule.of(scanner.name()));
        }
        return new Rule(type.as("in"), parts);
    }

    private Rule match(Word keyword) {
        List<Rule> parts = new ArrayList<>(List.of(Rule.of(scanner.name())));
        scanner.expect("{");
        parts.addAll(scanner.listUntil("}", () -> {
            Word label = scanner.nameOrString();
            scanner.expect("=>");
            return Rule.of(label, rule());
        }));
        return new Rule(keyword, parts);
    }
}
