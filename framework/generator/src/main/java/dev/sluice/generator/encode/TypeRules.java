package dev.sluice.generator.encode;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the type rules of one operation, or those that stand outside any. */
public final class TypeRules {
    private static final Set<String> BUILTIN_CLASSES = Set.of(
            "Type",
            "IntegerType",
            "FloatType",
            "ComplexType",
            "TupleType",
            "FunctionType",
            "ShapedType",
            "VectorType",
            "TensorType",
            "MemRefType",
            "UnrankedMemRefType");
    private static final int MAX_ALIAS_DEPTH = 64;

    private final Scope scope;
    private final @Nullable OpShape shape;
    private final OpShape.@Nullable Member member;
    private final int aliasDepth;

    /** A rule with the resolver that its names belong to. */
    private record Expanded(Rule rule, TypeRules rules, String doc) {}

    public TypeRules(Scope scope, @Nullable OpShape shape, OpShape.@Nullable Member member) {
        this(scope, shape, member, 0);
    }

    private TypeRules(Scope scope, @Nullable OpShape shape, OpShape.@Nullable Member member, int aliasDepth) {
        this.scope = scope;
        this.shape = shape;
        this.member = member;
        this.aliasDepth = aliasDepth;
    }

    /** What a constraint's name, or a variable that the member fixes, stands for. */
    private @Nullable Expanded expand(Rule rule) {
        Rule fixed = shape == null || member == null ? null : shape.fixedRule(member, rule.name());
        if (fixed != null) {
            return new Expanded(fixed, new TypeRules(scope, shape, member, deeper(rule)), "");
        }
        Scope.Found found = declared(rule);
        return found != null && found.declaration() instanceof Declaration.Constraint constraint
                ? new Expanded(
                        constraint.rule(), new TypeRules(found.home(), null, null, deeper(rule)), constraint.doc())
                : null;
    }

    private int deeper(Rule alias) {
        if (aliasDepth == MAX_ALIAS_DEPTH) {
            throw alias.head().error("'" + alias.name() + "' is defined in terms of itself");
        }
        return aliasDepth + 1;
    }

    private Scope.@Nullable Found declared(Rule rule) {
        return rule.isTypeLiteral() || variable(rule) >= 0 ? null : scope.find(rule.head());
    }

    /** The index of the free type variable that a rule is, or -1. */
    int variable(Rule rule) {
        int index = shape == null ? -1 : Field.indexOf(shape.variables(), rule.name());
        return member != null && index < member.fixed().size() ? -1 : index;
    }

    Form encode(Rule rule, Hooks hooks) {
        Expanded expanded = expand(rule);
        if (expanded != null) {
            return expanded.rules().encode(expanded.rule(), hooks);
        }
        Function<Rule, List<Form>> arguments = each -> each.arguments().stream()
                .map(argument -> encode(argument, hooks))
                .toList();
        return switch (rule.name()) {
            case "|" -> Form.of("or", arguments.apply(rule));
            case "&" -> Form.of("and", arguments.apply(rule));
            case "signless" -> Form.of("signless");
            case "not", "like", "of", "element" -> Form.of(rule.name(), arguments.apply(rule.taking(1)));
            case "withElement" -> Form.of(rule.name(), arguments.apply(rule.taking(2)));
            case "rank", "length", "width" ->
                Form.of(
                        rule.name(),
                        rule.arguments().stream()
                                .map(each -> each.head().number())
                                .toList());
            case "typeOf" -> Form.of("typeOf", slot(rule.taking(1).argument(0).head()));
            case "match" -> match(rule, each -> encode(each, hooks));
            case "check" -> check(rule.taking(1).argument(0).head(), hooks);
            default -> named(rule.taking(0));
        };
    }

    private Form check(Word method, Hooks hooks) {
        return Form.of(
                "check", hooks.add(Hooks.Kind.CHECK, CodeBlock.of("return $L(type);\n", Hooks.method(scope, method))));
    }

    private Form named(Rule rule) {
        Scope.Found found = declared(rule);
        if (variable(rule) >= 0) {
            return Form.of("variable", variable(rule));
        } else if (rule.isTypeLiteral()) {
            return Form.of("literal", rule.name());
        } else if (found != null && found.declaration() instanceof Declaration.Parametric type && type.isType()) {
            return Form.of("dialect", found.home().dialect().qualify(type.mnemonic()));
        } else if (BUILTIN_CLASSES.contains(rule.name())) {
            return Form.of("class", rule.name());
        }
        throw rule.head().error("'" + rule.name() + "' is no type, type class, constraint or type variable");
    }

    private int slot(Word attribute) {
        int slot = shape == null ? -1 : Field.indexOf(shape.attributes(), attribute.text());
        if (slot < 0) {
            throw attribute.error("the operation has no attribute '" + attribute + "'");
        }
        return slot;
    }

    /** A {@code match} with no {@code else} allows nothing in the other cases. */
    Form match(Rule rule, Function<Rule, Form> branch) {
        int slot = slot(rule.argument(0).head());
        Scope.Found subject =
                scope.enumOf(requireNonNull(shape).attributes().get(slot).rule());
        Form otherwise = Form.of("or");
        List<Form> cases = new ArrayList<>();
        for (Rule each : rule.arguments().subList(1, rule.arguments().size())) {
            Form then = branch.apply(each.argument(0));
            if (each.is("else")) {
                otherwise = then;
            } else {
                cases.add(Form.of(Long.toString(caseValue(each.head(), subject)), then));
            }
        }
        return Form.of("match", slot, otherwise, cases);
    }

    private static long caseValue(Word label, Scope.@Nullable Found subject) {
        if (subject != null && subject.declaration() instanceof Declaration.Enumeration enumeration) {
            return enumeration.cases().stream()
                    .filter(each -> each.keyword().text().equals(label.text()))
                    .findFirst()
                    .orElseThrow(() -> label.error(enumeration.className() + " has no case '" + label + "'"))
                    .value();
        }
        return label.text().equals("true") ? 1 : label.text().equals("false") ? 0 : label.number();
    }

    /** The free variables that some groups are declared as. */
    public Set<Integer> variablesOf(Stream<Field> groups) {
        return groups.map(group -> variable(group.rule()))
                .filter(index -> index >= 0)
                .collect(Collectors.toSet());
    }

    /** Whether a rule allows only one type, given the attributes and the {@code known} variables. */
    public boolean isDetermined(Rule rule, Set<Integer> known) {
        Expanded expanded = expand(rule);
        if (expanded != null) {
            return expanded.rules().isDetermined(expanded.rule(), known);
        }
        return switch (rule.name()) {
            case "element", "withElement" -> rule.arguments().stream().allMatch(each -> isDetermined(each, known));
            case "match" -> rule.arguments().stream().skip(1).allMatch(each -> isDetermined(each.argument(0), known));
            case "typeOf" -> true;
            default -> rule.isTypeLiteral() || known.contains(variable(rule));
        };
    }

    /** What error messages call the types that a rule allows. */
    String describe(Rule rule) {
        Expanded expanded = expand(rule);
        if (expanded != null) {
            return expanded.doc().isEmpty()
                    ? expanded.rules().describe(expanded.rule())
                    : expanded.doc().replace('\n', ' ');
        }
        List<String> parts = List.of("|", "&", "like", "of", "not").contains(rule.name())
                ? rule.arguments().stream().map(this::describe).toList()
                : rule.arguments().stream().map(Rule::toString).toList();
        return switch (rule.name()) {
            case "|" -> String.join(" or ", parts);
            case "&" -> String.join(" ", parts);
            case "like" -> parts.get(0) + ", or a vector or tensor of that";
            case "of" -> "of " + parts.get(0);
            case "not" -> "other than " + parts.get(0);
            case "rank", "length", "width" -> "of " + rule.name() + " " + String.join(" or ", parts);
            case "withElement" -> "of the same shape, with " + describe(rule.argument(1)) + " elements";
            case "signless" -> "a signless integer";
            default ->
                rule.name().endsWith("Type")
                        ? (rule.name().matches("[AEIOU].*") ? "an " : "a ") + rule.name()
                        : rule.toString();
        };
    }

    /**
     * The name of a builtin or declared class of types, to be read in {@code home}.
     *
     * @param isExact whether it was found from a rule that spells out one type
     */
    public record TypeClass(Rule name, Scope home, boolean isExact) {
        boolean isSameAs(TypeClass other) {
            return name.name()
                    .replaceFirst(".*\\.", "")
                    .equals(other.name.name().replaceFirst(".*\\.", ""));
        }
    }

    /** The narrowest class that has all the types that a rule allows; at worst {@code Type}. */
    public TypeClass classOf(Rule rule) {
        Expanded expanded = expand(rule);
        TypeClass any = builtin(rule, "Type");
        if (expanded != null) {
            return expanded.rules().classOf(expanded.rule());
        } else if (variable(rule) >= 0) {
            return classOf(requireNonNull(shape).variables().get(variable(rule)).rule());
        } else if (rule.is("&") || rule.is("|")) {
            List<TypeClass> parts = rule.arguments().stream().map(this::classOf).toList();
            boolean usable = rule.is("&") || parts.stream().allMatch(parts.get(0)::isSameAs);
            return parts.stream()
                    .filter(part -> usable && !part.isSameAs(any))
                    .findFirst()
                    .orElse(any);
        } else if (rule.isTypeLiteral()) {
            return rule.name().startsWith("!")
                    ? classOfDialectLiteral(rule)
                    : builtin(rule, builtinClassOf(rule.name()));
        }
        boolean isClass =
                BUILTIN_CLASSES.contains(rule.name()) || (rule.arguments().isEmpty() && declared(rule) != null);
        return isClass ? new TypeClass(rule, scope, false) : rule.is("signless") ? builtin(rule, "IntegerType") : any;
    }

    private TypeClass builtin(Rule rule, String className) {
        return new TypeClass(Rule.of(rule.head().as(className)), scope, true);
    }

    private static String builtinClassOf(String literal) {
        return switch (literal.replaceFirst("(?s)[\\d<].*", "")) {
            case "i", "si", "ui" -> "IntegerType";
            case "f", "bf", "tf" -> "FloatType";
            case "index" -> "IndexType";
            case "vector" -> "VectorType";
            case "tensor" -> "TensorType";
            case "complex" -> "ComplexType";
            case "memref" -> literal.startsWith("memref<*") ? "UnrankedMemRefType" : "MemRefType";
            default -> "Type";
        };
    }

    private TypeClass classOfDialectLiteral(Rule rule) {
        String name = rule.name().substring(1).replaceFirst("(?s)<.*", "");
        Stream<Scope> imports = scope.dialect().items().words("import").stream()
                .map(each -> new Scope(scope.loader().apply(each), scope.loader()));
        return Stream.concat(Stream.of(scope), imports)
                .flatMap(home -> home.dialect().declarations().values().stream()
                        .filter(each -> each instanceof Declaration.Parametric type
                                && type.isType()
                                && home.dialect().qualify(type.mnemonic()).equals(name))
                        .map(each -> new TypeClass(Rule.of(each.className()), home, true)))
                .findFirst()
                .orElse(builtin(rule, "Type"));
    }
}
