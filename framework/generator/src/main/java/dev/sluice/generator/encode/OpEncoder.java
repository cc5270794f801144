package dev.sluice.generator.encode;

import com.palantir.javapoet.CodeBlock;
import dev.sluice.generator.model.DocComment;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Items;
import dev.sluice.generator.model.Names;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks and encodes one operation. */
public final class OpEncoder {
    private static final Set<String> TRAITS = Set.of(
            "Pure",
            "NoEffects",
            "RecursiveEffects",
            "Convergent",
            "Commutative",
            "Elementwise",
            "Constant",
            "Terminator",
            "ReturnLike",
            "IsolatedFromAbove",
            "SingleBlock",
            "NoTerminator",
            "NoRegionArguments",
            "GraphRegions",
            "Symbol",
            "SymbolTable",
            "AffineScope",
            "AllocationScope",
            "QualifiesBody",
            "PlaceholderSyntax",
            "SameOperandGroupSizes",
            "SameResultGroupSizes");

    private final Scope scope;
    private final Hooks hooks;
    private final OpShape shape;
    private final OpShape.Member member;
    private final Items items;
    private final TypeRules types;
    private final CodeBlock view;

    public OpEncoder(Scope scope, Hooks hooks, OpShape shape, OpShape.Member member) {
        this.scope = scope;
        this.hooks = hooks;
        this.shape = shape;
        this.member = member;
        this.items = member.items();
        this.types = new TypeRules(scope, shape, member);
        this.view = CodeBlock.of("$T.cast(op)", Java.view(scope, shape.className()));
    }

    /** A hash of what a view relies on: the order, arity and Java types of the parts. */
    public static long signature(Scope scope, OpShape shape) {
        Stream<Form> groups = Stream.of(shape.operands(), shape.results(), shape.regions(), shape.successors())
                .map(fields -> Form.of(
                        "groups",
                        fields.stream()
                                .map(field -> Form.of(field.name(), field.arity()))
                                .toList()));
        return Form.of("op", groups.toList(), ParametricEncoder.slotSignatures(scope, shape.attributes()))
                .fingerprint();
    }

    public Form encode() {
        List<@Nullable Form> fields = new ArrayList<>();
        fields.add(Form.of("signature", signature(scope, shape)));
        fields.add(Form.ifAny("family", shape.isFamily() ? scope.dialect().qualify(shape.className()) : null));
        fields.add(Form.ifAny(
                "traits", items.words("traits").stream().map(OpEncoder::trait).toList()));
        fields.add(Form.ifAny("variables", variables()));
        fields.add(Form.ifAny(
                "operands", shape.operands().stream().map(this::valueGroup).toList()));
        fields.add(Form.ifAny(
                "results", shape.results().stream().map(this::valueGroup).toList()));
        fields.add(Form.ifAny(
                "regions", shape.regions().stream().map(OpEncoder::plainGroup).toList()));
        fields.add(Form.ifAny(
                "successors",
                shape.successors().stream().map(OpEncoder::plainGroup).toList()));
        fields.add(Form.ifAny("slots", slots()));
        fields.add(Form.ifAny(
                "effects", items.all("effects").stream().map(this::effect).toList()));
        fields.add(Form.ifAny("parents", items.words("parent")));
        fields.add(Form.ifAny("terminator", items.first("terminator")));
        fields.add(Form.ifAny("defaultDialect", items.first("default_dialect")));
        fields.add(Form.ifAny(
                "data",
                items.all("data").stream()
                        .map(data -> Form.of(data.name(), member.text(data)))
                        .toList()));
        addHooks(fields);
        addSyntax(fields);
        fields.add(new Requirements(scope, hooks, types, view).encode(member));
        DocComment doc = DocComment.of(scope, shape, member);
        fields.add(Form.of("doc", doc.description(), declaration(), doc.example()));
        return Form.of("op", fields);
    }

    private static String trait(Word name) {
        if (!TRAITS.contains(name.text())) {
            throw name.error(
                    "unknown trait '" + name + "'; the traits are " + String.join(", ", new TreeSet<>(TRAITS)));
        }
        return Names.constant(name.text());
    }

    private List<Form> variables() {
        Set<Integer> bound = types.variablesOf(shape.values().stream());
        List<Form> forms = new ArrayList<>();
        for (Field variable : shape.variables()) {
            if (forms.size() >= member.fixed().size() && !bound.contains(forms.size())) {
                throw variable.word().error("no operand or result is declared as just '" + variable.name() + "'");
            }
            Rule limit = forms.size() < member.fixed().size() ? member.fixed().get(forms.size()) : variable.rule();
            forms.add(Form.of(variable.name(), types.encode(limit, hooks), types.describe(limit)));
        }
        return forms;
    }

    private Form valueGroup(Field group) {
        return Form.of(group.name(), arity(group), types.encode(group.rule(), hooks), types.describe(group.rule()));
    }

    private static Form plainGroup(Field group) {
        return Form.of(group.name(), arity(group), group.rule());
    }

    private static String arity(Field group) {
        return group.arity().name();
    }

    private List<Form> slots() {
        AttributeRules rules = new AttributeRules(scope, hooks);
        List<Form> slots =
                new ArrayList<>(shape.attributes().stream().map(rules::slot).toList());
        if (needsSegments(shape.operands(), "SameOperandGroupSizes")) {
            slots.add(rules.slot(segmentSizes("operandSegmentSizes")));
        }
        if (needsSegments(shape.results(), "SameResultGroupSizes")) {
            slots.add(rules.slot(segmentSizes("resultSegmentSizes")));
        }
        return slots;
    }

    private boolean needsSegments(List<Field> groups, String sameSizesTrait) {
        return groups.stream().filter(group -> !group.isSingle()).count() > 1
                && items.words("traits").stream()
                        .noneMatch(trait -> trait.text().equals(sameSizesTrait));
    }

    private Field segmentSizes(String name) {
        return new Field(member.name().as(name), Rule.of(member.name().as("i32[]")), Field.Arity.ONE, null);
    }

    private Form effect(Rule effect) {
        if (!Set.of("read", "write", "allocate", "free").contains(effect.name())) {
            throw effect.head().error("expected read, write, allocate or free");
        }
        int operand = -1;
        if (!effect.arguments().isEmpty()) {
            Word name = effect.taking(1).argument(0).head();
            operand = Field.indexOf(shape.operands(), name.text());
            if (Field.indexOf(shape.values(), name.text()) < 0) {
                throw name.error("the operation has no operand '" + name + "'");
            }
        }
        return Form.of(Names.constant(effect.name()), operand);
    }

    private void addHooks(List<@Nullable Form> fields) {
        fields.add(Form.ifAny("fold", foldHook()));
        fields.add(Form.ifAny(
                "canonicalize",
                returning(
                        Hooks.Kind.CANONICALIZE,
                        "canonicalize",
                        method -> CodeBlock.of("$L($L, rewriter)", Hooks.method(scope, method), view),
                        "\n|| ",
                        "$L")));
        fields.add(Form.ifAny(
                "implements",
                returning(
                        Hooks.Kind.IMPLEMENT,
                        "implements",
                        type -> CodeBlock.of("new $T()", Hooks.type(scope, type)),
                        ", ",
                        "#List.of($L)")));
        fields.add(
                Form.ifAny("verify", hooks.addEach(Hooks.Kind.VERIFY, scope, items.words("verify"), "$L($L)", view)));
        fields.add(Form.ifAny(
                "verifyRegions",
                hooks.addEach(Hooks.Kind.VERIFY, scope, items.words("verify_regions"), "$L($L)", view)));
        fields.add(Form.ifAny(
                "verifySymbols",
                hooks.addEach(
                        Hooks.Kind.VERIFY_SYMBOLS, scope, items.words("verify_symbols"), "$L($L, symbols)", view)));
        fields.add(Form.ifAny(
                "infer", hooks.addEach(Hooks.Kind.INFER, scope, own("infer"), "$L($L)", CodeBlock.of("draft"))));
        fields.add(Form.ifAny("names", hooks.addEach(Hooks.Kind.NAMES, scope, own("names"), "$L($L, namer)", view)));
    }

    private List<Word> own(String keyword) {
        return items.words(keyword).stream().limit(1).toList();
    }

    private @Nullable Integer returning(
            Hooks.Kind kind, String keyword, Function<Word, CodeBlock> each, String joint, String whole) {
        CodeBlock joined = items.words(keyword).stream().map(each).collect(CodeBlock.joining(joint));
        return joined.isEmpty() ? null : hooks.add(kind, Java.code("return " + whole + ";\n", joined));
    }

    private @Nullable Integer foldHook() {
        List<Word> folders = items.words("fold");
        if (folders.isEmpty()) {
            return null;
        }
        CodeBlock.Builder body = CodeBlock.builder();
        body.addStatement(Java.code("#Foldable folded = $L($L)", Hooks.method(scope, folders.get(0)), view));
        for (Word next : folders.subList(1, folders.size())) {
            body.addStatement("folded = folded != null ? folded : $L($L)", Hooks.method(scope, next), view);
        }
        return hooks.add(Hooks.Kind.FOLD, body.addStatement("return folded").build());
    }

    private void addSyntax(List<@Nullable Form> fields) {
        Word syntax = items.first("syntax");
        Word format = items.first("format");
        if (syntax != null && format != null) {
            throw syntax.error("give either a format or a syntax class, not both");
        } else if (syntax != null) {
            CodeBlock parse = CodeBlock.of("$L(parser, draft);\n", Hooks.method(scope, syntax, "parse"));
            CodeBlock print = Java.code(
                    "#Operation op = (#Operation) subject;\n$L((#OpPrinter) printer, $L);\n",
                    Hooks.method(scope, syntax, "print"),
                    view);
            fields.add(Form.of("parse", hooks.add(Hooks.Kind.PARSE_OP, parse)));
            fields.add(Form.of("print", hooks.add(Hooks.Kind.PRINT, print)));
        } else if (format != null) {
            FormatEncoder encoder = new FormatEncoder(scope, hooks, shape.attributes(), view, new FormatParts(shape));
            fields.add(encoder.encode(items.words("format")));
            checkComplete(encoder, format);
        }
    }

    /** A parser must be able to rebuild the whole operation from what the format shows. */
    private void checkComplete(FormatEncoder format, Word at) {
        Stream.of(shape.operands(), shape.regions(), shape.successors())
                .flatMap(List::stream)
                .forEach(group -> {
                    if (!format.shows(group.name())) {
                        throw at.error("the format leaves out '" + group.name() + "'");
                    }
                });
        Set<Integer> known = types.variablesOf(shape.values().stream().filter(format::showsTypeOf));
        boolean inferredByHook =
                items.first("infer") != null && shape.results().stream().noneMatch(format::showsTypeOf);
        for (Field group : inferredByHook ? shape.operands() : shape.values()) {
            boolean countKnown = group.isSingle() || shape.operands().contains(group);
            if (!format.showsTypeOf(group) && !(countKnown && types.isDetermined(group.rule(), known))) {
                throw at.error("the type of '" + group.name() + "' in '" + member.name()
                        + "' follows from nothing in the format; add type($" + group.name() + ")");
            }
        }
    }

    private String declaration() {
        List<String> variables = new ArrayList<>();
        for (Field variable : shape.variables()) {
            Rule fixed = shape.fixedRule(member, variable.name());
            variables.add(fixed == null ? variable.toString() : variable.name() + " = " + fixed);
        }
        StringBuilder text = new StringBuilder(scope.dialect().qualify(member.name()));
        text.append(variables.isEmpty() ? "" : variables).append(ParametricEncoder.parenthesized(shape.operands()));
        text.append(shape.results().isEmpty() ? "" : " -> " + ParametricEncoder.parenthesized(shape.results()));
        shape.attributes().forEach(attribute -> text.append("\n  attr ").append(attribute));
        shape.regions().forEach(region -> text.append("\n  region ").append(region));
        shape.successors()
                .forEach(each ->
                        text.append("\n  successor ").append(each.name()).append(each.isSingle() ? "" : "..."));
        return text.toString();
    }
}
