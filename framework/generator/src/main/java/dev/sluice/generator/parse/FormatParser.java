package dev.sluice.generator.parse;

import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads a format string. */
public final class FormatParser {
    private final Scanner scanner;

    private FormatParser(Scanner scanner) {
        this.scanner = scanner;
    }

    /** Reads adjacent strings as one format. */
    public static List<FormatNode> parse(List<Word> strings) {
        FormatParser parser = new FormatParser(new Scanner(strings));
        List<FormatNode> nodes = new ArrayList<>();
        while (!parser.scanner.atEnd()) {
            nodes.add(parser.node());
        }
        return nodes;
    }

    private FormatNode node() {
        Word start = scanner.here();
        if (scanner.peek() == '`') {
            return new FormatNode.Literal(scanner.quoted('`'));
        }
        if (scanner.accept("$")) {
            return new FormatNode.Variable(scanner.name());
        }
        if (scanner.accept("(")) {
            return group(start);
        }
        if (scanner.accept("custom")) {
            scanner.expect("<");
            Word hook = scanner.name();
            scanner.expect(">");
            scanner.expect("(");
            return new FormatNode.Custom(hook, scanner.listUntil(")", this::node));
        }
        if (scanner.accept("oilist")) {
            return clauses(start);
        }
        if (scanner.peekName() == null) {
            throw scanner.error("expected a `literal`, a $variable, a directive or a group");
        }
        Word name = scanner.name();
        boolean applied = Set.of("type", "functional-type", "qualified", "stripped", "ref", "struct")
                .contains(name.text());
        return new FormatNode.Directive(
                name, applied && scanner.accept("(") ? scanner.listUntil(")", this::node) : List.of());
    }

    private FormatNode group(Word start) {
        List<FormatNode> then = new ArrayList<>();
        FormatNode anchor = null;
        while (!scanner.accept(")")) {
            then.add(node());
            if (scanner.accept("^")) {
                anchor = then.get(then.size() - 1);
            }
        }
        List<FormatNode> otherwise = new ArrayList<>();
        if (scanner.accept(":")) {
            scanner.expect("(");
            while (!scanner.accept(")")) {
                otherwise.add(node());
            }
        }
        scanner.expect("?");
        if (anchor == null) {
            throw start.error("an optional group needs an anchor, marked with ^, in its first branch");
        }
        return new FormatNode.Group(start, then, anchor, otherwise);
    }

    private FormatNode clauses(Word start) {
        scanner.expect("(");
        List<List<FormatNode>> clauses = new ArrayList<>();
        do {
            List<FormatNode> clause = new ArrayList<>(List.of(new FormatNode.Literal(scanner.quoted('`'))));
            while (scanner.peek() != '|' && scanner.peek() != ')') {
                clause.add(node());
            }
            clauses.add(clause);
        } while (scanner.accept("|"));
        scanner.expect(")");
        return new FormatNode.Clauses(start, clauses);
    }
}
