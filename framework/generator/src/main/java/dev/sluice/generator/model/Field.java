package dev.sluice.generator.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something named with a rule: a type variable, an operand or result group, an attribute, a parameter, a region or a
 * successor.
 */
public record Field(
        Word word, Rule rule, Arity arity, @Nullable Word defaultValue) {
    /** Descriptors hold these names. */
    public enum Arity {
        ONE,
        OPTIONAL,
        VARIADIC
    }

    public String name() {
        return word.text();
    }

    public boolean isSingle() {
        return arity == Arity.ONE;
    }

    /** Whether a builder can do without it. */
    public boolean canBeOmitted() {
        return arity == Arity.OPTIONAL || defaultValue != null;
    }

    public static int indexOf(List<Field> fields, String name) {
        return fields.stream().map(Field::name).toList().indexOf(name);
    }

    @Override
    public String toString() {
        String suffix = isSingle() || rule.is("unit") ? "" : arity == Arity.OPTIONAL ? "?" : "...";
        return name() + ": " + rule + suffix + (defaultValue == null ? "" : " = " + defaultValue);
    }
}
