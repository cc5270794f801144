package dev.sluice.generator.encode;

import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Encodes attributes and parameters. */
record AttributeRules(Scope scope, Hooks hooks) {
    private static final Set<String> BUILTIN_CLASSES = Set.of(
            "Attribute",
            "IntegerAttr",
            "FloatAttr",
            "ArrayAttr",
            "DictionaryAttr",
            "SymbolRefAttr",
            "DenseElementsAttr",
            "AffineMapAttr",
            "IntegerSetAttr");

    Form slot(Field field) {
        if (field.arity() == Field.Arity.VARIADIC) {
            throw field.word().error("an attribute cannot be variadic; use array(" + field.rule() + ")");
        }
        checkDefault(field);
        return Form.of(
                field.name(), !field.isSingle(), encode(field.rule()), describe(field.rule()), field.defaultValue());
    }

    private void checkDefault(Field field) {
        Word value = field.defaultValue();
        Scope.Found found = scope.enumOf(field.rule());
        if (value != null
                && value.text().matches("\\w+")
                && found != null
                && found.declaration() instanceof Declaration.Enumeration enumeration
                && enumeration.cases().stream()
                        .noneMatch(each -> each.keyword().text().equals(value.text()))) {
            throw value.error(enumeration.className() + " has no case '" + value + "'");
        }
    }

    private Form encode(Rule rule) {
        return switch (rule.name()) {
            case "unit" -> Form.of("class", "UnitAttr");
            case "bool" -> Form.of("number", "i1");
            case "TypedAttr" -> Form.of("typed");
            case "string", "symbol", "flatSymbolRef" -> Form.of(rule.name());
            case "bool[]" -> Form.of("dense", "i1");
            case "i32[]", "i64[]" -> Form.of("dense", rule.name().substring(0, 3));
            case "array" -> Form.of("array", encode(rule.taking(1).argument(0)));
            case "type" ->
                Form.of(
                        "type",
                        rule.arguments().isEmpty()
                                ? Form.of("class", "Type")
                                : new TypeRules(scope, null, null)
                                        .encode(rule.taking(1).argument(0), hooks));
            case "in" ->
                Form.of(
                        "number",
                        rule.argument(0).name(),
                        rule.arguments().stream()
                                .skip(1)
                                .map(bound -> bound.head().number())
                                .toList());
            case "|" ->
                rule.arguments().stream()
                        .map(this::encode)
                        .reduce((a, b) -> Form.of("or", a, b))
                        .orElseThrow();
            default -> named(rule.taking(0));
        };
    }

    private Form named(Rule rule) {
        if (rule.name().matches("[su]?i\\d+|index|b?f16|f32|f64")) {
            return Form.of("number", rule.name());
        }
        Scope.Found found = rule.isTypeLiteral() ? null : scope.find(rule.head());
        if (found != null && found.declaration() instanceof Declaration.Enumeration enumeration) {
            List<Form> cases = enumeration.cases().stream()
                    .map(each -> Form.of(each.keyword().text(), each.value()))
                    .toList();
            return Form.of(
                    "enum",
                    enumeration.storage(),
                    Form.of("cases", cases),
                    Form.ifAny("separator", enumeration.separator()),
                    Form.ifAny("quote", enumeration.quoted() ? "yes" : null));
        } else if (found != null
                && found.declaration() instanceof Declaration.Parametric attribute
                && !attribute.isType()) {
            return Form.of("dialect", found.home().dialect().qualify(attribute.mnemonic()));
        } else if (found != null && found.declaration() instanceof Declaration.Constraint constraint) {
            // Reading it as a type rule first finds a constraint that is defined in terms of itself.
            new TypeRules(scope, null, null).isDetermined(rule, Set.of());
            return new AttributeRules(found.home(), hooks).encode(constraint.rule());
        } else if (BUILTIN_CLASSES.contains(rule.name())) {
            return Form.of("class", rule.name());
        }
        throw rule.head().error("'" + rule.name() + "' is no attribute rule, enum or declared attribute");
    }

    private String describe(Rule rule) {
        Scope.Found found = rule.arguments().isEmpty() && !rule.isTypeLiteral() ? scope.find(rule.head()) : null;
        if (found != null && found.declaration() instanceof Declaration.Parametric attribute) {
            return "a #" + found.home().dialect().qualify(attribute.mnemonic());
        }
        if (found != null && found.declaration() instanceof Declaration.Enumeration enumeration) {
            return enumeration.cases().stream()
                    .map(each -> each.value() + " (" + each.keyword() + ")")
                    .collect(Collectors.joining(", ", "an " + enumeration.storage() + " from ", ""));
        }
        return rule.toString();
    }
}
