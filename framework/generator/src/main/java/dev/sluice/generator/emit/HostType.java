package dev.sluice.generator.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.sluice.generator.encode.Java;
import dev.sluice.generator.encode.TypeRules;
import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Scope;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * How Java sees the attributes of one rule. The conversions may use a {@code Context context}.
 *
 * @param stored the class of the attribute in the IR
 * @param input what builders and setters take
 * @param output what getters give
 */
record HostType(ClassName stored, TypeName input, TypeName output, UnaryOperator<CodeBlock> wrap, UnaryOperator<CodeBlock> unwrap) {
    static HostType of(Scope scope, Rule rule) {
        return of(scope, rule, 0);
    }

    private static HostType of(Scope scope, Rule rule, int depth) {
        return switch (rule.name()) {
            case "bool", "i1" -> plain("IntegerAttr", TypeName.BOOLEAN, "#IntegerAttr.ofBool(context, $L)", "!$L.isZero()");
            case "string", "symbol" -> plain("StringAttr", Java.named("String"), "#StringAttr.of(context, $L)", "$L.value()");
            case "flatSymbolRef" -> plain("SymbolRefAttr", Java.named("String"), "#SymbolRefAttr.of(context, $L)", "$L.root()");
            case "bool[]" -> dense(TypeName.BOOLEAN, "ofBools", "toBools");
            case "i32[]" -> dense(TypeName.INT, "ofI32", "toInts");
            case "i64[]" -> dense(TypeName.LONG, "ofI64", "toLongs");
            case "f16", "bf16", "f32", "f64" -> plain(
                    "FloatAttr", TypeName.DOUBLE, "#FloatAttr.of(context.types()." + rule.name() + "(), $L)", "$L.value()");
            case "AffineMapAttr", "IntegerSetAttr" -> plain(
                    rule.name(), Java.named(rule.name().replace("Attr", "")), "#" + rule.name() + ".of(context, $L)", "$L.value()");
            case "unit" -> plain("UnitAttr", Java.named("UnitAttr"), "$L", "$L");
            case "TypedAttr", "|" -> plain("Attribute", Java.named("Attribute"), "$L", "$L");
            case "in" -> of(scope, rule.argument(0), depth);
            case "type" -> type(scope, rule);
            case "array" -> array(of(scope, rule.argument(0), depth + 1), "each" + depth);
            default -> rule.isTypeLiteral() ? integer(rule.name()) : declared(scope, rule);
        };
    }

    private static HostType plain(String stored, TypeName host, String wrap, String unwrap) {
        ClassName type = Java.named(stored);
        return new HostType(type, host, host, value -> Java.code(wrap, value), held -> Java.code(unwrap, new Java.Cast(type, false).apply(held)));
    }

    private static HostType dense(TypeName element, String factory, String getter) {
        return plain("DenseArrayAttr", ArrayTypeName.of(element), "#DenseArrayAttr." + factory + "(context, $L)", "$L." + getter + "()");
    }

    private static HostType integer(String type) {
        boolean fitsInt = !type.equals("index") && width(type) <= (type.startsWith("u") ? 31 : 32);
        String wrap = "#IntegerAttr.of(" + integerType(type) + ", $L)";
        return plain("IntegerAttr", fitsInt ? TypeName.INT : TypeName.LONG, wrap, fitsInt ? "(int) $L.value()" : "$L.value()");
    }

    private static int width(String integerType) {
        return Integer.parseInt(integerType.replaceAll("\\D", ""));
    }

    private static String integerType(String name) {
        if (Set.of("i1", "i8", "i16", "i32", "i64", "index").contains(name)) {
            return "context.types()." + name + "()";
        }
        String signedness = name.startsWith("u") ? "UNSIGNED" : name.startsWith("s") ? "SIGNED" : "SIGNLESS";
        return "#IntegerType.of(context, " + width(name) + ", #IntegerType.Signedness." + signedness + ")";
    }

    private static HostType type(Scope scope, Rule rule) {
        Java.Cast cast = rule.arguments().isEmpty()
                ? new Java.Cast(Java.named("Type"), false)
                : new TypeRules(scope, null, null).classOf(rule.argument(0));
        return new HostType(Java.named("TypeAttr"), Java.named("Type"), cast.type(),
                value -> Java.code("#TypeAttr.of($L)", value),
                held -> cast.apply(Java.code("((#TypeAttr) $L).value()", held)));
    }

    private static HostType array(HostType element, String each) {
        CodeBlock variable = CodeBlock.of(each);
        return new HostType(Java.named("ArrayAttr"), Java.listOfAny(element.input), Java.listOf(element.output),
                values -> Java.code("#ArrayAttr.mapping(context, $L, $L -> $L)", values, each, element.wrap.apply(variable)),
                held -> Java.code("((#ArrayAttr) $L).map($L -> $L)", held, each, element.unwrap.apply(variable)));
    }

    private static HostType declared(Scope scope, Rule rule) {
        Scope.Found found = scope.find(rule.head());
        if (found == null) {
            return plain(rule.name(), Java.named(rule.name()), "$L", "$L");
        }
        ClassName view = Java.view(found);
        if (found.declaration() instanceof Declaration.Enumeration enumeration) {
            boolean flags = enumeration.separator() != null;
            String wrap = "#IntegerAttr.of(" + integerType(enumeration.storage().name()) + (flags ? ", $L.bits())" : ", $L.value())");
            return new HostType(Java.named("IntegerAttr"), view, view,
                    value -> Java.code(wrap, value),
                    held -> Java.code("$T.of(((#IntegerAttr) $L).$L())", view, held, flags ? "unsignedValue" : "value"));
        }
        Scope.Found wrapped = scope.enumOf(rule);
        if (wrapped == null) {
            return new HostType(Java.named("DialectAttr"), Java.named("Attribute"), view, value -> value, new Java.Cast(view, true)::apply);
        }
        String getter = ParametricEmitter.getter((Declaration.Parametric) found.declaration(), 0);
        return new HostType(Java.named("DialectAttr"), Java.view(wrapped), Java.view(wrapped),
                value -> CodeBlock.of("$T.of(context, $L)", view, value),
                held -> CodeBlock.of("$T.cast($L).$L()", view, held, getter));
    }
}
