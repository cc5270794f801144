package dev.sluice.generator.encode;

import com.palantir.javapoet.CodeBlock;
import dev.sluice.generator.model.Declaration;
import dev.sluice.generator.model.DocComment;
import dev.sluice.generator.model.Field;
import dev.sluice.generator.model.Items;
import dev.sluice.generator.model.Scope;
import dev.sluice.generator.model.Word;
import java.util.List;
import java.util.stream.Collectors;

/** Checks and encodes one type or attribute. */
public record ParametricEncoder(Scope scope, Hooks hooks, Declaration.Parametric declaration) {
    public static long signature(Scope scope, Declaration.Parametric declaration) {
        return Form.of("parametric", slotSignatures(scope, declaration.parameters()))
                .fingerprint();
    }

    /** Defaults are left out, since views read those from the installed definition. */
    static List<Form> slotSignatures(Scope scope, List<Field> slots) {
        AttributeRules rules = new AttributeRules(scope, new Hooks());
        return slots.stream()
                .map(slot -> rules.slot(new Field(slot.word(), slot.rule(), slot.arity(), null)))
                .toList();
    }

    static String parenthesized(List<Field> fields) {
        return fields.stream().map(Field::toString).collect(Collectors.joining(", ", "(", ")"));
    }

    public Form encode() {
        Items items = declaration.items();
        Word placeholder = items.first("placeholder");
        if (placeholder != null && !declaration.isType()) {
            throw placeholder.error("only a type can be a placeholder");
        }
        CodeBlock view = Java.code(
                declaration.isType() ? "$T.cast((#Type) subject)" : "$T.cast((#Attribute) subject)",
                Java.view(scope, declaration.className()));
        DocComment doc = DocComment.of(declaration.doc());
        String name = (declaration.isType() ? "!" : "#") + scope.dialect().qualify(declaration.mnemonic());
        return Form.of(
                "parametric",
                Form.of("signature", signature(scope, declaration)),
                Form.of(
                        "slots",
                        declaration.parameters().stream()
                                .map(new AttributeRules(scope, hooks)::slot)
                                .toList()),
                Form.ifAny("alias", items.first("alias")),
                Form.ifAny("placeholder", placeholder),
                Form.ifAny(
                        "verify",
                        hooks.addEach(Hooks.Kind.VERIFY_PARAMETERS, scope, items.words("verify"), "$L($L)", view)),
                syntax(view),
                Form.of("doc", doc.description(), name + parenthesized(declaration.parameters()), doc.example()));
    }

    private List<Form> syntax(CodeBlock view) {
        Word syntax = declaration.items().first("syntax");
        if (syntax != null) {
            CodeBlock parse = CodeBlock.of("return $L(parser);\n", Hooks.method(scope, syntax, "parse"));
            CodeBlock print = CodeBlock.of("$L(printer, $L);\n", Hooks.method(scope, syntax, "print"), view);
            return List.of(
                    Form.of("parse", hooks.add(Hooks.Kind.PARSE_PARAMETRIC, parse)),
                    Form.of("print", hooks.add(Hooks.Kind.PRINT, print)));
        }
        FormatEncoder encoder = new FormatEncoder(scope, hooks, declaration.parameters(), view, null);
        List<Word> strings = declaration.items().words("format");
        List<Form> format = strings.isEmpty() ? List.of() : List.of(encoder.encode(strings));
        for (Field parameter : declaration.parameters()) {
            if (!encoder.shows(parameter.name())) {
                throw parameter
                        .word()
                        .error("the format of '" + declaration.mnemonic() + "' leaves out '" + parameter.name() + "'");
            }
        }
        return format;
    }
}
