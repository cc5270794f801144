package dev.sluice.generator.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a rule can name. */
public sealed interface Declaration {
    /** The name that rules use. */
    Word className();

    String doc();

    /** A name for a type rule. */
    record Constraint(Word className, String doc, Rule rule) implements Declaration {}

    /** An enum, or a set of flags if it has a separator. */
    record Enumeration(
            Word className,
            String doc,
            Rule storage,
            @Nullable String separator,
            boolean quoted,
            List<Case> cases) implements Declaration {
        public record Case(Word keyword, String javaName, long value, String doc) {}
    }

    /** A type or an attribute. */
    record Parametric(Word className, String doc, boolean isType, Word mnemonic, List<Field> parameters, Items items)
            implements Declaration {}
}
