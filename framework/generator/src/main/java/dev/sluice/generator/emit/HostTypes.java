package dev.sluice.generator.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.sluice.generator.encode.Hooks;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.encode.TypeRules;
import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.HostMappings;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Decides how Java sees the attributes and types of one dialect's definitions. */
record HostTypes(HostMappings mappings) {
    private static final String JAVA = "java";

    /**
     * The conversions may use a {@code Context context}.
     *
     * @param stored the class of the attribute in the IR
     * @param input what builders and setters take
     * @param output what getters give
     */
    record OfAttribute(
            ClassName stored,
            TypeName input,
            TypeName output,
            UnaryOperator<CodeBlock> wrap,
            UnaryOperator<CodeBlock> unwrap) {}

    record OfType(TypeName output, UnaryOperator<CodeBlock> unwrap) {}

    /** By the entry for the class of the types that a rule allows; with none, as that class itself. */
    OfType ofType(TypeRules rules, Rule rule) {
        TypeRules.TypeClass found = rules.classOf(rule);
        HostMappings.Mapping mapping = mappings.find(JAVA, true, found.home(), found.name());
        if (mapping == null) {
            Scope.Found declared =
                    found.isExact() ? null : found.home().find(found.name().head());
            return declared == null
                    ? new OfType(Java.named("Type"), type -> type)
                    : new OfType(Java.view(declared), type -> CodeBlock.of("$T.cast($L)", Java.view(declared), type));
        }
        TypeName host = javaType(mapping);
        Word via = mapping.entry().via();
        return new OfType(
                host,
                type -> via == null
                        ? CodeBlock.of("(($T) $L)", host, type)
                        : CodeBlock.of("$L($L)", Hooks.method(mapping.home(), via, "unwrap"), type));
    }

    OfAttribute ofAttribute(Scope scope, Rule rule) {
        return ofAttribute(scope, rule, 0);
    }

    private OfAttribute ofAttribute(Scope scope, Rule rule, int depth) {
        HostMappings.Mapping mapping = mappings.find(JAVA, false, scope, rule);
        OfAttribute unmapped = unmapped(scope, rule, depth);
        if (mapping == null) {
            return unmapped;
        }
        Word via = mapping.entry().via();
        if (via == null) {
            throw mapping.entry().hostType().error("an attribute's Java type needs 'via Class.method', to convert it");
        }
        CodeBlock given = rule.isTypeLiteral() && !rule.is("i1") ? numberType(rule.name()) : CodeBlock.of("context");
        return new OfAttribute(
                unmapped.stored(),
                javaType(mapping),
                javaType(mapping),
                value -> CodeBlock.of("$L($L, $L)", Hooks.method(mapping.home(), via, "wrap"), given, value),
                held -> CodeBlock.of("$L($L)", Hooks.method(mapping.home(), via, "unwrap"), held));
    }

    private static TypeName javaType(HostMappings.Mapping mapping) {
        return javaType(mapping.entry().hostType());
    }

    private static TypeName javaType(Word name) {
        if (name.text().endsWith("[]")) {
            return ArrayTypeName.of(
                    javaType(name.as(name.text().substring(0, name.text().length() - 2))));
        }
        return Stream.of(
                        TypeName.BOOLEAN,
                        TypeName.BYTE,
                        TypeName.SHORT,
                        TypeName.INT,
                        TypeName.LONG,
                        TypeName.FLOAT,
                        TypeName.DOUBLE)
                .filter(primitive -> primitive.toString().equals(name.text()))
                .findFirst()
                .orElseGet(() -> {
                    if (!name.text().matches("([a-z]\\w*\\.)+[A-Z][\\w.]*")) {
                        throw name.error("expected a primitive type, or a class with its package");
                    }
                    return ClassName.bestGuess(name.text());
                });
    }

    /** What a rule with no entry of its own comes to. */
    private OfAttribute unmapped(Scope scope, Rule rule, int depth) {
        return switch (rule.name()) {
            case "bool" -> asStored("IntegerAttr");
            case "string", "symbol" -> asStored("StringAttr");
            case "flatSymbolRef" -> asStored("SymbolRefAttr");
            case "bool[]", "i32[]", "i64[]" -> asStored("DenseArrayAttr");
            case "unit" -> asStored("UnitAttr");
            case "TypedAttr", "|" -> asStored("Attribute");
            case "in" -> ofAttribute(scope, rule.argument(0), depth);
            case "type" -> heldType(scope, rule);
            case "array" -> array(ofAttribute(scope, rule.argument(0), depth + 1), "each" + depth);
            default ->
                rule.isTypeLiteral()
                        ? asStored(rule.name().contains("f") ? "FloatAttr" : "IntegerAttr")
                        : declared(scope, rule, depth);
        };
    }

    private static OfAttribute asStored(String className) {
        ClassName type = Java.named(className);
        return new OfAttribute(type, type, type, value -> value, held -> CodeBlock.of("(($T) $L)", type, held));
    }

    private static CodeBlock numberType(String name) {
        if (Set.of("i1", "i8", "i16", "i32", "i64", "index", "f16", "bf16", "f32", "f64")
                .contains(name)) {
            return CodeBlock.of("context.types().$L()", name);
        }
        String signedness = name.startsWith("u") ? "UNSIGNED" : name.startsWith("s") ? "SIGNED" : "SIGNLESS";
        return Java.code(
                "#IntegerType.of(context, $L, #IntegerType.Signedness.$L)", name.replaceAll("\\D", ""), signedness);
    }

    private OfAttribute heldType(Scope scope, Rule rule) {
        OfType held = ofType(
                new TypeRules(scope, null, null),
                rule.arguments().isEmpty() ? Rule.of(rule.head().as("Type")) : rule.argument(0));
        return new OfAttribute(
                Java.named("TypeAttr"),
                Java.named("Type"),
                held.output(),
                value -> Java.code("#TypeAttr.of($L)", value),
                attribute -> held.unwrap().apply(Java.code("((#TypeAttr) $L).value()", attribute)));
    }

    private static OfAttribute array(OfAttribute element, String each) {
        CodeBlock variable = CodeBlock.of(each);
        return new OfAttribute(
                Java.named("ArrayAttr"),
                Java.listOfAny(element.input()),
                Java.listOf(element.output()),
                values -> Java.code(
                        "#ArrayAttr.mapping(context, $L, $L -> $L)",
                        values,
                        each,
                        element.wrap().apply(variable)),
                held -> Java.code(
                        "((#ArrayAttr) $L).map($L -> $L)",
                        held,
                        each,
                        element.unwrap().apply(variable)));
    }

    private OfAttribute declared(Scope scope, Rule rule, int depth) {
        Scope.Found found = scope.find(rule.head());
        if (found == null) {
            return asStored(rule.name());
        }
        if (found.declaration() instanceof Declaration.Constraint constraint) {
            return ofAttribute(found.home(), constraint.rule(), depth);
        }
        ClassName view = Java.view(found);
        if (found.declaration() instanceof Declaration.Enumeration enumeration) {
            boolean flags = enumeration.separator() != null;
            CodeBlock storage = numberType(enumeration.storage().name());
            return new OfAttribute(
                    Java.named("IntegerAttr"),
                    view,
                    view,
                    value -> Java.code("#IntegerAttr.of($L, $L.$L())", storage, value, flags ? "bits" : "value"),
                    held -> Java.code(
                            "$T.of(((#IntegerAttr) $L).$L())", view, held, flags ? "unsignedValue" : "value"));
        }
        Scope.Found wrapped = scope.enumOf(rule);
        if (wrapped == null) {
            return new OfAttribute(
                    Java.named("DialectAttr"),
                    Java.named("Attribute"),
                    view,
                    value -> value,
                    held -> CodeBlock.of("$T.cast($L)", view, held));
        }
        String getter = ParametricEmitter.getter((Declaration.Parametric) found.declaration(), 0);
        return new OfAttribute(
                Java.named("DialectAttr"),
                Java.view(wrapped),
                Java.view(wrapped),
                value -> CodeBlock.of("$T.of(context, $L)", view, value),
                held -> CodeBlock.of("$T.cast($L).$L()", view, held, getter));
    }
}
