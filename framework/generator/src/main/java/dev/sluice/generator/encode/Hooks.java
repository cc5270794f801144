package dev.sluice.generator.encode;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the calls into hand-written code, which become the cases of the generated dialect's dispatch methods. */
public final class Hooks {
    /** One for each dispatch method of {@code Dialect}, with its name, result and parameters after the hook's number. */
    public enum Kind {
        FOLD("fold", "#Foldable?", "#Operation op"),
        CANONICALIZE("canonicalize", "boolean", "#Operation op", "#Rewriter rewriter"),
        VERIFY("verify", "void", "#Operation op"),
        VERIFY_SYMBOLS("verifySymbols", "void", "#Operation op", "#Symbols symbols"),
        VERIFY_PARAMETERS("verifyParameters", "void", "#Slotted subject"),
        CHECK("check", "boolean", "#Type type"),
        FEATURE("requiredFeature", "#String?", "#Operation op"),
        INFER("infer", "void", "#OpDraft draft"),
        NAMES("suggestNames", "void", "#Operation op", "#ValueNamer namer"),
        IMPLEMENT("implement", "#OpInterface*"),
        PARSE_OP("parseOp", "void", "#OpParser parser", "#OpDraft draft"),
        PARSE_PARAMETRIC("parseParametric", "#Object", "#Parser parser"),
        PARSE_DIRECTIVE("parseDirective", "void", "#Parser parser", "#ParsedParts parts"),
        PRINT("print", "void", "#Printer printer", "#Slotted subject");

        private final String signature;

        Kind(String... signature) {
            this.signature = String.join(",", signature);
        }

        public List<String> signature() {
            return List.of(signature.split(","));
        }
    }

    private final Map<Kind, List<CodeBlock>> cases = new EnumMap<>(Kind.class);

    /** Adds the statements of one case, unless the same are there already, and returns its number. */
    int add(Kind kind, CodeBlock statements) {
        List<CodeBlock> known = cases.computeIfAbsent(kind, unused -> new ArrayList<>());
        if (!known.contains(statements)) {
            known.add(statements);
        }
        return known.indexOf(statements);
    }

    /** As {@link #add(Kind, CodeBlock)}, for one statement for each method, made from {@code template}. */
    @Nullable
    Integer addEach(Kind kind, Scope scope, List<Word> methods, String template, CodeBlock view) {
        if (methods.isEmpty()) {
            return null;
        }
        CodeBlock.Builder statements = CodeBlock.builder();
        methods.forEach(method -> statements.addStatement(Java.code(template, method(scope, method), view)));
        return add(kind, statements.build());
    }

    public Map<Kind, List<CodeBlock>> cases() {
        return cases;
    }

    /** A hook's class: in the dialect's {@code impl} package, unless it is given in full. */
    public static ClassName type(Scope scope, Word name) {
        boolean qualified = Character.isLowerCase(name.text().charAt(0));
        try {
            return ClassName.bestGuess(qualified ? name.text() : scope.dialect().packageName() + ".impl." + name);
        } catch (IllegalArgumentException e) {
            throw name.error("expected a Java class, but found '" + name + "'");
        }
    }

    /** {@code Class.method}, ready for its arguments. */
    public static CodeBlock method(Scope scope, Word hook) {
        return method(scope, hook, "");
    }

    /** One half of a pair of methods, such as {@code parse} and {@code print}, whose hook may name just a class; or a plain hook. */
    public static CodeBlock method(Scope scope, Word hook, String verb) {
        int dot = hook.text().lastIndexOf('.');
        String last = hook.text().substring(dot + 1);
        if (Character.isUpperCase(last.charAt(0)) && !verb.isEmpty()) {
            return CodeBlock.of("$T.$L", type(scope, hook), verb);
        }
        if (dot < 0 || Character.isUpperCase(last.charAt(0))) {
            throw hook.error("expected Class.method");
        }
        String name = verb.isEmpty() ? last : verb + Character.toUpperCase(last.charAt(0)) + last.substring(1);
        return CodeBlock.of("$T.$L", type(scope, hook.as(hook.text().substring(0, dot))), name);
    }
}
