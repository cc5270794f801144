package dev.sluice.generator.parse;

import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.DialectModel;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.HostEntry;
import dev.sluice.generator.model.Items;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Reads the declarations of a definition file. */
public final class DialectParser {
    private static final List<String> DIALECT_ITEMS =
            List.of("package", "import", "constants", "chips", "verify_attribute", "verify_argument_attribute");
    private static final List<String> PARAMETRIC_ITEMS = List.of("format", "syntax", "verify", "alias", "placeholder");
    private static final List<String> OP_ITEMS = List.of(
            "traits",
            "effects",
            "parent",
            "terminator",
            "default_dialect",
            "data",
            "format",
            "syntax",
            "fold",
            "canonicalize",
            "verify",
            "verify_regions",
            "verify_symbols",
            "infer",
            "names",
            "implements",
            "requires",
            "build");
    private static final Set<String> RULE_ITEMS = Set.of("effects", "requires", "build");
    private static final Set<String> SINGLE_ITEMS = Set.of(
            "package",
            "verify_attribute",
            "verify_argument_attribute",
            "constants",
            "chips",
            "terminator",
            "default_dialect",
            "format",
            "syntax",
            "infer",
            "build",
            "names",
            "alias",
            "placeholder");

    private final Scanner scanner;
    private final RuleParser rules;
    private final DialectModel dialect;

    private DialectParser(Scanner scanner, DialectModel dialect) {
        this.scanner = scanner;
        this.rules = new RuleParser(scanner);
        this.dialect = dialect;
    }

    /** Adds what a file declares to its dialect in {@code dialects}, and returns that dialect's name. */
    public static String parse(String file, String text, Map<String, DialectModel> dialects) {
        Scanner scanner = new Scanner(file, text);
        String doc = scanner.doc();
        scanner.expect("dialect");
        Word name = scanner.name();
        DialectParser parser =
                new DialectParser(scanner, dialects.computeIfAbsent(name.text(), unused -> new DialectModel(name)));
        parser.header(name, doc);
        while (!scanner.atEnd()) {
            parser.declaration();
        }
        return name.text();
    }

    private void header(Word name, String doc) {
        if (!name.text().equals(dialect.name().text())) {
            throw name.error("this file defines '" + dialect.name() + "'; give another dialect a file of its own");
        }
        if (scanner.peek() == '{') {
            dialect.items().add("doc", Rule.of(name.as(doc)));
            block(dialect.items(), DIALECT_ITEMS);
        }
    }

    private void declaration() {
        String doc = scanner.doc();
        Word keyword = scanner.name();
        switch (keyword.text()) {
            case "dialect" -> header(scanner.name(), doc);
            case "constraint" -> {
                Word name = scanner.name();
                scanner.expect("=");
                declare(new Declaration.Constraint(name, doc, rules.rule()));
            }
            case "enum", "flags" -> declare(enumeration(doc, keyword.text().equals("flags")));
            case "type", "attribute" -> declare(parametric(doc, keyword.text().equals("type")));
            case "host" -> hostEntries();
            case "op", "family" ->
                dialect.shapes().add(shape(doc, keyword.text().equals("family")));
            default -> throw keyword.error("expected op, family, type, attribute, enum, flags, constraint or host");
        }
    }

    private void declare(Declaration declaration) {
        if (dialect.declarations().putIfAbsent(declaration.className().text(), declaration) != null) {
            throw declaration.className().error("'" + declaration.className() + "' is declared twice");
        }
    }

    private void hostEntries() {
        boolean isType = scanner.accept("type");
        if (!isType) {
            scanner.expect("attribute");
        }
        List<Rule> keys = scanner.listUntil("{", rules::rule);
        while (!scanner.accept("}")) {
            Word language = scanner.name();
            if (!language.text().equals("java") && !language.text().equals("python")) {
                throw language.error("expected java or python");
            }
            Word name = scanner.nameOrString();
            Word hostType = scanner.accept("[]") ? name.as(name + "[]") : name;
            Word via = scanner.accept("via") ? scanner.name() : null;
            keys.forEach(key -> dialect.hosts().add(new HostEntry(isType, key, language.text(), hostType, via)));
        }
    }

    private Declaration enumeration(String doc, boolean flags) {
        Word name = scanner.name();
        Rule storage = Rule.of(scanner.accept(":") ? scanner.name() : name.as("i32"));
        String separator = !flags
                ? null
                : scanner.accept("separator") ? scanner.quoted('"').text() : "|";
        boolean quoted = flags && scanner.accept("quoted");
        scanner.expect("{");
        long[] next = {0};
        List<Declaration.Enumeration.Case> cases = scanner.listUntil("}", () -> {
            String caseDoc = scanner.doc();
            Word keyword = scanner.nameOrString();
            String javaName = scanner.accept("as") ? scanner.name().text() : Names.constant(keyword.text());
            if (!SourceVersion.isIdentifier(javaName)) {
                throw keyword.error("this case needs a Java name, as in: \"" + keyword + "\" as NAME");
            }
            long value = scanner.accept("=") ? scanner.name().number() : next[0];
            next[0] = value + 1;
            return new Declaration.Enumeration.Case(keyword, javaName, value, caseDoc);
        });
        requireDistinct(cases.stream().map(Declaration.Enumeration.Case::keyword));
        return new Declaration.Enumeration(name, doc, storage, separator, quoted, cases);
    }

    private Declaration parametric(String doc, boolean isType) {
        Word mnemonic = scanner.name();
        requireDoc(mnemonic, doc);
        Word className = className(mnemonic, isType ? "Type" : "Attr");
        List<Field> parameters = scanner.accept("(") ? scanner.listUntil(")", rules::field) : List.of();
        requireDistinct(parameters.stream().map(Field::word));
        Items items = new Items();
        block(items, PARAMETRIC_ITEMS);
        return new Declaration.Parametric(className, doc, isType, mnemonic, parameters, items);
    }

    private OpShape shape(String doc, boolean isFamily) {
        Word name = scanner.name();
        requireDoc(name, doc);
        Word className = className(name, isFamily && name.text().endsWith("Op") ? "" : "Op");
        List<Field> variables = scanner.accept("[") ? scanner.listUntil("]", this::variable) : List.of();
        List<Field> operands = scanner.accept("(") ? scanner.listUntil(")", rules::field) : List.of();
        List<Field> results = new ArrayList<>();
        if (scanner.accept("->")) {
            scanner.expect("(");
            results.addAll(scanner.listUntil(")", rules::field));
        }
        OpShape shape = new OpShape(
                className,
                doc,
                isFamily,
                variables,
                operands,
                results,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        Items items = new Items();
        List<OpShape.Member> members =
                new ArrayList<>(isFamily ? List.of() : List.of(new OpShape.Member(name, doc, List.of(), new Items())));
        for (boolean open = scanner.accept("{"); open && !scanner.accept("}"); ) {
            String memberDoc = scanner.doc();
            if (isFamily && scanner.accept("op")) {
                members.add(member(memberDoc, variables.size()));
            } else if (!structuralItem(shape)) {
                item(items, OP_ITEMS, "attr, region, successor, ");
            }
        }
        if (members.isEmpty()) {
            throw name.error("a family needs at least one op");
        }
        members.forEach(each -> shape.members()
                .add(new OpShape.Member(
                        each.name(), each.doc(), each.fixed(), each.items().inheriting(items))));
        requireDistinct(Stream.of(operands, results, shape.attributes(), shape.regions(), shape.successors())
                .flatMap(List::stream)
                .map(Field::word));
        return shape;
    }

    private Field variable() {
        Word name = scanner.name();
        return new Field(name, scanner.accept(":") ? rules.rule() : Rule.of(name.as("Type")), Field.Arity.ONE, null);
    }

    private OpShape.Member member(String doc, int variableCount) {
        Word name = scanner.name();
        List<Rule> fixed = scanner.accept("[") ? scanner.listUntil("]", rules::rule) : List.of();
        if (fixed.size() > variableCount) {
            throw name.error("the family has only " + variableCount + " type variables");
        }
        Items items = new Items();
        block(items, OP_ITEMS);
        return new OpShape.Member(name, doc, fixed, items);
    }

    private boolean structuralItem(OpShape shape) {
        if (scanner.accept("attr")) {
            shape.attributes().add(rules.field());
        } else if (scanner.accept("region")) {
            Field region = rules.field();
            if (!Set.of("single", "optional", "any").contains(region.rule().name())) {
                throw region.rule().head().error("expected single, optional or any");
            }
            addLast(shape.regions(), region);
        } else if (scanner.accept("successor")) {
            Word name = scanner.name();
            Field.Arity arity = scanner.accept("...") ? Field.Arity.VARIADIC : Field.Arity.ONE;
            addLast(shape.successors(), new Field(name, Rule.of(name.as("successor")), arity, null));
        } else {
            return false;
        }
        return true;
    }

    private static void addLast(List<Field> fields, Field field) {
        if (field.arity() == Field.Arity.OPTIONAL || fields.stream().anyMatch(earlier -> !earlier.isSingle())) {
            throw field.word().error("of regions or successors, only the last may be variadic, and none takes a '?'");
        }
        fields.add(field);
    }

    private void block(Items items, List<String> allowed) {
        for (boolean open = scanner.accept("{"); open && !scanner.accept("}"); ) {
            item(items, allowed, "");
        }
    }

    private void item(Items items, List<String> allowed, String alsoAllowed) {
        Word keyword = scanner.peekName() == null ? scanner.here() : scanner.name();
        String name = keyword.text();
        if (!allowed.contains(name)) {
            throw keyword.error("expected '}' or one of " + alsoAllowed + String.join(", ", allowed));
        }
        if (SINGLE_ITEMS.contains(name) && items.first(name) != null) {
            throw keyword.error("'" + name + "' is given twice");
        }
        switch (name) {
            case "format" -> {
                do {
                    items.add(name, Rule.of(scanner.quoted('"')));
                } while (scanner.peek() == '"');
            }
            case "alias", "placeholder" -> items.add(name, Rule.of(scanner.nameOrString()));
            case "data" -> {
                Word key = scanner.name();
                scanner.expect("=");
                Word text = scanner.nameOrString();
                while (scanner.peek() == '"') {
                    text = new Word(
                            text.text() + scanner.quoted('"').text(), text.file(), text.source(), text.offset());
                }
                items.add(name, Rule.of(key, Rule.of(text)));
            }
            default -> {
                do {
                    items.add(name, RULE_ITEMS.contains(name) ? rules.rule() : Rule.of(scanner.name()));
                } while (!SINGLE_ITEMS.contains(name) && scanner.accept(","));
            }
        }
    }

    private Word className(Word mnemonic, String suffix) {
        return scanner.accept("as") ? scanner.name() : mnemonic.as(Names.upperCamel(mnemonic.text()) + suffix);
    }

    private static void requireDoc(Word name, String doc) {
        if (doc.isEmpty()) {
            throw name.error("'" + name + "' needs a /// comment that says what it is");
        }
    }

    /** Fails at the second of any two equal words. */
    public static void requireDistinct(Stream<Word> words) {
        Set<String> seen = new HashSet<>();
        words.forEachOrdered(word -> {
            if (!seen.add(word.text())) {
                throw word.error("'" + word + "' is declared twice");
            }
        });
    }
}
