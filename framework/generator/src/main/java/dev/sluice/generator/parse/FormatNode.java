package dev.sluice.generator.parse;

import dev.sluice.generator.model.Word;
import java.util.List;

/** A piece of a format string. */
public sealed interface FormatNode {
    Word word();

    /** The text between backquotes. */
    record Literal(Word word) implements FormatNode {}

    /** {@code $name}. */
    record Variable(Word word) implements FormatNode {}

    /** A keyword such as {@code attr-dict} or {@code type}, with any arguments. */
    record Directive(Word word, List<FormatNode> arguments) implements FormatNode {
        public boolean is(String name) {
            return word.text().equals(name);
        }
    }

    /** {@code custom<Class.method>(...)}. */
    record Custom(Word word, List<FormatNode> arguments) implements FormatNode {}

    /** An optional group, whose anchor is one of the {@code then} nodes. */
    record Group(Word word, List<FormatNode> then, FormatNode anchor, List<FormatNode> otherwise)
            implements FormatNode {}

    /** {@code oilist(...)}. */
    record Clauses(Word word, List<List<FormatNode>> clauses) implements FormatNode {}
}
