package dev.sluice.generator.encode;

import com.palantir.javapoet.CodeBlock;
import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import dev.sluice.generator.parse.FormatNode;
import dev.sluice.generator.parse.FormatParser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks and encodes one format: an operation's, which has {@code parts}, or a type's or attribute's. */
final class FormatEncoder {
    private final Scope scope;
    private final Hooks hooks;
    private final List<Field> slots;
    private final CodeBlock view;
    private final @Nullable FormatParts parts;
    private final Spacing spacing = new Spacing();
    // Names of the groups and attributes that the format reads; the types of a group are "type(NAME)".
    private final Set<String> shown = new HashSet<>();
    private boolean hasDictionary;

    /** {@code view} makes the view from {@code subject}, for the methods behind custom directives. */
    FormatEncoder(Scope scope, Hooks hooks, List<Field> slots, CodeBlock view, @Nullable FormatParts parts) {
        this.scope = scope;
        this.hooks = hooks;
        this.slots = slots;
        this.view = view;
        this.parts = parts;
    }

    Form encode(List<Word> strings) {
        List<FormatNode> nodes = FormatParser.parse(strings);
        // The dictionary prints what the rest does not, wherever in the format that comes.
        nodes.forEach(this::noteShown);
        Form format = Form.of("format", sequence(nodes, null));
        if (parts != null && !hasDictionary) {
            throw strings.get(0).error("the format needs an attr-dict");
        }
        return format;
    }

    boolean shows(String name) {
        return shown.contains(name);
    }

    boolean showsTypeOf(Field group) {
        return shows("type(" + group.name() + ")");
    }

    private void noteShown(FormatNode node) {
        if (node instanceof FormatNode.Group group) {
            group.then().forEach(this::noteShown);
            group.otherwise().forEach(this::noteShown);
        } else if (node instanceof FormatNode.Clauses list) {
            list.clauses().forEach(clause -> clause.forEach(this::noteShown));
        } else if (node instanceof FormatNode.Custom custom) {
            custom.arguments().forEach(this::noteShown);
        } else if (isDirective(node, "params") || isDirective(node, "struct")) {
            parameters(node).forEach(slot -> shown.add(slots.get(slot).name()));
        } else if (node instanceof FormatNode.Directive directive && directive.is("functional-type")) {
            directive.arguments().forEach(argument -> noteShown(parts(node).typesOf(argument)));
        } else if (slotOf(node) >= 0) {
            shown.add(slots.get(slotOf(node)).name());
        } else if (!(node instanceof FormatNode.Literal) && !node.word().text().startsWith("attr-dict")) {
            noteShown(parts(node).of(node));
        }
    }

    private void noteShown(FormatParts.Part part) {
        part.groups()
                .forEach(group ->
                        shown.add(part.kind() == FormatParts.Kind.TYPES ? "type(" + group.name() + ")" : group.name()));
    }

    /** {@code implied} is the anchor of the group around the nodes, if they are directly within one. */
    private List<Form> sequence(List<FormatNode> nodes, @Nullable FormatNode implied) {
        List<Form> forms = new ArrayList<>();
        for (FormatNode node : nodes) {
            if (node instanceof FormatNode.Literal literal) {
                String text = literal.word().text();
                forms.add(text.equals("\\n") ? Form.of("newline") : Form.of("text", spacing.literal(text)));
            } else if (node instanceof FormatNode.Group group) {
                forms.add(optional(
                        presence(group.anchor()),
                        sequence(group.then(), group.anchor()),
                        sequence(group.otherwise(), null)));
            } else if (node instanceof FormatNode.Clauses list) {
                forms.add(Form.of(
                        "clauses", list.clauses().stream().map(this::clause).toList()));
            } else if (node instanceof FormatNode.Directive
                    && node.word().text().startsWith("attr-dict")) {
                forms.add(dictionary(node.word()));
            } else if (isDirective(node, "params")) {
                forms.addAll(sequence(withCommas(node), implied));
            } else if (node.equals(implied)
                    && slotOf(node) >= 0
                    && slots.get(slotOf(node)).rule().is("unit")) {
                forms.add(Form.of("flag", slotOf(node)));
            } else {
                if (spacing.value()) {
                    forms.add(Form.of("text", " "));
                }
                forms.add(value(node, node.equals(implied)));
            }
        }
        return forms;
    }

    private static Form optional(Form anchor, List<Form> then, List<Form> otherwise) {
        return Form.of("optional", anchor, Form.of("sequence", then), Form.of("sequence", otherwise));
    }

    private Form clause(List<FormatNode> nodes) {
        Form anchor = Form.of("sequence", nodes.stream().map(this::presence).toList());
        return optional(anchor, sequence(nodes, nodes.size() == 2 ? nodes.get(1) : null), List.of());
    }

    /** An element that is present when any of the variables in a node is. */
    private Form presence(FormatNode node) {
        if (node instanceof FormatNode.Literal) {
            return Form.of("sequence");
        } else if (node instanceof FormatNode.Group group) {
            return presence(group.anchor());
        } else if (node instanceof FormatNode.Custom custom) {
            return Form.of(
                    "sequence",
                    custom.arguments().stream()
                            .filter(each -> !isDirective(each, "ref"))
                            .map(this::presence)
                            .toList());
        } else if (isDirective(node, "params") || isDirective(node, "struct")) {
            return Form.of(
                    "sequence",
                    parameters(node).stream()
                            .map(slot -> attribute(slot, false, false))
                            .toList());
        }
        return value(node, true);
    }

    private Form value(FormatNode node, boolean isAnchor) {
        if (node instanceof FormatNode.Custom custom) {
            return custom(custom);
        } else if (slotOf(node) >= 0) {
            return attribute(
                    slotOf(node),
                    isDirective(node, "qualified"),
                    !isAnchor && !slots.get(slotOf(node)).isSingle());
        } else if (isDirective(node, "struct")) {
            return Form.of(
                    "keyed",
                    parameters(node).stream()
                            .map(slot -> Form.of(
                                    slots.get(slot).name(),
                                    !slots.get(slot).canBeOmitted(),
                                    attribute(slot, false, false)))
                            .toList());
        } else if (node instanceof FormatNode.Directive directive && directive.is("functional-type")) {
            if (directive.arguments().size() != 2) {
                throw node.word().error("functional-type takes the inputs and the results");
            }
            return Form.of(
                    "functionalType",
                    directive.arguments().stream()
                            .map(each -> parts(node).typesOf(each).number())
                            .toList());
        }
        FormatParts.Part part = parts(node).of(node);
        String stripped = isDirective(node, "stripped") ? strippedType(node, part) : null;
        return Form.of(part.kind().name().toLowerCase(Locale.ROOT), part.number(), stripped);
    }

    private static Form attribute(int slot, boolean qualified, boolean mayBeLeftOut) {
        return Form.of("attribute", slot, qualified, mayBeLeftOut);
    }

    private String strippedType(FormatNode node, FormatParts.Part part) {
        TypeRules.TypeClass named = new TypeRules(scope, parts(node).shape(), null)
                .classOf(part.groups().get(0).rule());
        Scope.Found found = named.home().find(named.name().head());
        if (found == null
                || !(found.declaration() instanceof Declaration.Parametric type)
                || !part.groups().get(0).isSingle()) {
            throw node.word().error("only a single operand or result of a declared type can be stripped");
        }
        return found.home().dialect().qualify(type.mnemonic());
    }

    private Form dictionary(Word word) {
        if (parts == null || hasDictionary || !word.text().matches("attr-dict(-with-keyword)?")) {
            throw word.error("only an operation's format has an attr-dict or attr-dict-with-keyword, and only one");
        }
        hasDictionary = true;
        spacing.dictionary();
        List<Integer> remaining = IntStream.range(0, slots.size())
                .filter(slot -> !shows(slots.get(slot).name()))
                .boxed()
                .toList();
        return Form.of("dictionary", word.text().endsWith("keyword"), remaining);
    }

    private Form custom(FormatNode.Custom custom) {
        List<CodeBlock> parsing = new ArrayList<>(List.of(Java.code(parts == null ? "parser" : "(#OpParser) parser")));
        List<CodeBlock> printing =
                new ArrayList<>(List.of(Java.code(parts == null ? "printer" : "(#OpPrinter) printer"), view));
        for (FormatNode argument : custom.arguments()) {
            int slot = slotOf(argument);
            if (slot >= 0) {
                parsing.add(CodeBlock.of("parts.attribute($L)", slot));
                printing.add(CodeBlock.of("subject.slot($L)", slot));
            } else {
                FormatParts.Part part = parts(argument).of(argument);
                parsing.add(CodeBlock.of("parts.list($L)", part.number()));
                printing.add(part.access());
            }
        }
        CodeBlock parse =
                CodeBlock.of("$L($L);\n", Hooks.method(scope, custom.word(), "parse"), CodeBlock.join(parsing, ", "));
        CodeBlock declare = Java.code(parts == null ? "" : "#Operation op = (#Operation) subject;\n");
        CodeBlock print = CodeBlock.of(
                "$L$L($L);\n", declare, Hooks.method(scope, custom.word(), "print"), CodeBlock.join(printing, ", "));
        return Form.of("custom", hooks.add(Hooks.Kind.PARSE_DIRECTIVE, parse), hooks.add(Hooks.Kind.PRINT, print));
    }

    private int slotOf(FormatNode node) {
        if (node instanceof FormatNode.Directive directive && (directive.is("qualified") || directive.is("ref"))) {
            return directive.arguments().size() == 1
                    ? slotOf(directive.arguments().get(0))
                    : -1;
        }
        return node instanceof FormatNode.Variable
                ? Field.indexOf(slots, node.word().text())
                : -1;
    }

    /** The slots that {@code params} or {@code struct(...)} covers. */
    private List<Integer> parameters(FormatNode node) {
        List<FormatNode> named = ((FormatNode.Directive) node).arguments();
        if (named.isEmpty() || isDirective(named.get(0), "params")) {
            return IntStream.range(0, slots.size()).boxed().toList();
        }
        named.stream().filter(each -> slotOf(each) < 0).findFirst().ifPresent(unknown -> {
            throw unknown.word().error("'" + unknown.word() + "' is no parameter");
        });
        return named.stream().map(this::slotOf).toList();
    }

    private List<FormatNode> withCommas(FormatNode params) {
        return slots.stream()
                .<FormatNode>flatMap(slot ->
                        Stream.of(new FormatNode.Literal(params.word().as(",")), new FormatNode.Variable(slot.word())))
                .skip(1)
                .toList();
    }

    private FormatParts parts(FormatNode user) {
        if (parts == null) {
            throw user.word().error("'" + user.word() + "' is no parameter");
        }
        return parts;
    }

    private static boolean isDirective(FormatNode node, String name) {
        return node instanceof FormatNode.Directive directive && directive.is(name);
    }
}
