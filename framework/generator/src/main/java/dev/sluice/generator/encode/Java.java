package dev.sluice.generator.encode;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.sluice.generator.model.DocComment;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * Shorthand over JavaPoet. In a template, {@code #Name} is a class of the IR or the JDK; as a type, a trailing {@code ?}
 * makes it nullable and a {@code *} makes it a list.
 */
public final class Java {
    public static final AnnotationSpec NULLABLE = AnnotationSpec.builder(
                    ClassName.get("org.jspecify.annotations", "Nullable"))
            .build();

    private static final Pattern PLACEHOLDER = Pattern.compile("#[A-Z]\\w*|\\$[LSTN]");
    private static final Map<String, String> PACKAGES = Map.ofEntries(
            Map.entry("Object String Override IllegalArgumentException Long", "java.lang"),
            Map.entry("List Objects", "java.util"),
            Map.entry("Dialect ParsedParts ChipTable", "dev.sluice.ir.definition"),
            Map.entry("Parser OpParser Printer OpPrinter ValueNamer", "dev.sluice.ir.text"),
            Map.entry("Symbols", "dev.sluice.ir.analysis"));

    private Java() {}

    public static ClassName named(String name) {
        String fallback = name.endsWith("Type")
                ? "dev.sluice.ir.type"
                : name.matches(".*Attr(ibute)?") ? "dev.sluice.ir.attribute" : "dev.sluice.ir";
        String home = PACKAGES.entrySet().stream()
                .filter(entry -> List.of(entry.getKey().split(" ")).contains(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(fallback);
        return ClassName.get(home, name);
    }

    public static TypeName type(String template) {
        String inner = template.substring(0, template.length() - 1);
        return switch (template) {
            case "void" -> TypeName.VOID;
            case "boolean" -> TypeName.BOOLEAN;
            case "int" -> TypeName.INT;
            case "long" -> TypeName.LONG;
            default ->
                template.endsWith("?")
                        ? nullable(type(inner))
                        : template.endsWith("*") ? listOf(type(inner)) : named(template.substring(1));
        };
    }

    public static TypeName nullable(TypeName type) {
        return type.box().annotated(NULLABLE);
    }

    public static TypeName listOf(TypeName element) {
        return ParameterizedTypeName.get(named("List"), element.box());
    }

    /** A list to read from, whose elements may be of a subclass. */
    public static TypeName listOfAny(TypeName element) {
        return ParameterizedTypeName.get(named("List"), WildcardTypeName.subtypeOf(element.box()));
    }

    public static ClassName view(Scope scope, Word className) {
        return ClassName.get(scope.dialect().packageName(), className.text());
    }

    public static ClassName view(Scope.Found found) {
        return view(found.home(), found.declaration().className());
    }

    public static CodeBlock code(String template, Object... arguments) {
        Iterator<Object> given = List.of(arguments).iterator();
        List<Object> all = new ArrayList<>();
        String format = PLACEHOLDER.matcher(template).replaceAll(match -> {
            boolean isClass = match.group().startsWith("#");
            all.add(isClass ? named(match.group().substring(1)) : given.next());
            return Matcher.quoteReplacement(isClass ? "$T" : match.group());
        });
        return CodeBlock.of(format, all.toArray());
    }

    /** A public method; each parameter is a type template and a name, as in {@code #Operation op}. */
    public static MethodSpec.Builder method(TypeName result, String name, String... parameters) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).returns(result);
        for (String parameter : parameters) {
            int space = parameter.indexOf(' ');
            method.addParameter(type(parameter.substring(0, space)), parameter.substring(space + 1));
        }
        return method;
    }

    /** Completes a method with one {@code return} statement. */
    public static MethodSpec returning(MethodSpec.Builder method, String template, Object... arguments) {
        return method.addCode(code("return " + template + ";\n", arguments)).build();
    }

    public static FieldSpec constant(TypeName type, String name, String template, Object... arguments) {
        return FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .initializer(code(template, arguments))
                .build();
    }

    /** Users' text as Javadoc, in which it must stay text. */
    public static CodeBlock doc(String comment) {
        String text = DocComment.of(comment).description();
        String escaped = text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("*/", "*&#47;")
                .replace("\\", "&#92;");
        return text.isEmpty() ? CodeBlock.of("") : CodeBlock.of("$L\n", escaped.replace("\n\n", "\n\n<p>"));
    }
}
