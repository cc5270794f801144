package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.Trait;
import dev.sluice.ir.definition.Definitions;
import dev.sluice.ir.definition.Documentation;
import dev.sluice.ir.definition.Examples;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.definition.ParametricDefinition;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a dialect's definitions, in text that reads as well in a terminal as it does as Markdown. */
final class Reference {
    private static final int CODE_INDENT = 4;

    private Reference() {}

    /** A dialect's whole page. */
    static String page(LoadedDialect dialect, Definitions definitions) {
        StringBuilder page = new StringBuilder("# The " + dialect.name() + " dialect\n\n"
                + dialect.documentation().description() + "\n");
        for (String name : dialect.opNames()) {
            page.append("\n## `").append(name).append("`\n\n").append(of(definitions.op(name)));
        }
        for (String name : dialect.typeNames()) {
            ParametricDefinition type = requireNonNull(dialect.findType(name));
            page.append("\n## `!").append(type.name()).append("`\n\n").append(of(type, true));
        }
        for (String name : dialect.attributeNames()) {
            ParametricDefinition attribute = requireNonNull(dialect.findAttribute(name));
            page.append("\n## `#").append(attribute.name()).append("`\n\n").append(of(attribute, false));
        }
        return page.toString();
    }

    static String of(OpKind op) {
        List<String> traits = Stream.of(Trait.values())
                .filter(trait -> op.has(trait) && !(trait == Trait.NO_EFFECTS && op.has(Trait.PURE)))
                .map(trait -> trait.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                .toList();
        return entry(op.definition().documentation(), Examples.of(op)) + list("Traits", traits) + chips(op);
    }

    /** Names the chips that have the operation, or those that lack it if they are fewer. */
    private static String chips(OpKind op) {
        List<String> having = op.definition().chips(null);
        if (having == null) {
            return "";
        }
        LoadedDialect dialect = requireNonNull(op.context().definitions().findDialect(op.dialectName()));
        List<String> lacking = requireNonNull(dialect.chips()).chips().stream()
                .filter(chip -> !having.contains(chip))
                .toList();
        if (lacking.size() >= having.size()) {
            return list("Chips", having);
        }
        return "\nChips: all" + (lacking.isEmpty() ? "" : " but " + String.join(", ", lacking)) + ".\n";
    }

    static String of(ParametricDefinition definition, boolean isType) {
        return entry(definition.documentation(), Examples.of(definition, isType));
    }

    private static String entry(Documentation text, @Nullable String example) {
        return text.description() + "\n\n" + text.declaration().indent(CODE_INDENT)
                + (example == null ? "" : "\nExample:\n\n" + example.indent(CODE_INDENT));
    }

    private static String list(String title, List<String> items) {
        return items.isEmpty() ? "" : "\n" + title + ": " + String.join(", ", items) + ".\n";
    }
}
