package dev.sluice.generator.encode;

import com.palantir.javapoet.CodeBlock;
import dev.sluice.generator.model.OpShape;
import dev.sluice.generator.model.Rule;
import dev.sluice.generator.model.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes what one operation {@code requires} of a chip. */
record Requirements(Scope scope, Hooks hooks, TypeRules types, CodeBlock view) {
    /** Null in a dialect that has no table of chips. */
    @Nullable
    Form encode(OpShape.Member member) {
        List<Rule> rules = member.items().all("requires");
        boolean hasChips = scope.dialect().items().first("chips") != null;
        if (hasChips && rules.isEmpty()) {
            throw member.name()
                    .error("'" + member.name() + "' must say which chips have it, if only with 'requires any'");
        } else if (!hasChips && !rules.isEmpty()) {
            throw rules.get(0).head().error("'requires' needs the dialect to name its table of chips with 'chips'");
        }
        return hasChips
                ? Form.of(
                        "requires",
                        Form.of("and", rules.stream().map(this::encode).toList()))
                : null;
    }

    private Form encode(Rule rule) {
        return switch (rule.name()) {
            case "any" -> Form.of("and");
            case "|", "&" ->
                Form.of(
                        rule.is("|") ? "or" : "and",
                        rule.arguments().stream().map(this::encode).toList());
            case "match" -> types.match(rule, this::encode);
            case "check" ->
                Form.of(
                        "check",
                        hooks.add(
                                Hooks.Kind.FEATURE,
                                CodeBlock.of(
                                        "return $L($L);\n",
                                        Hooks.method(
                                                scope,
                                                rule.taking(1).argument(0).head()),
                                        view)));
            default -> Form.of("feature", rule.taking(0).name());
        };
    }
}
