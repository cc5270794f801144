package dev.sluice.generator.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one view class covers: a family of operations, or one alone. */
public record OpShape(
        Word className,
        String doc,
        boolean isFamily,
        List<Field> variables,
        List<Field> operands,
        List<Field> results,
        List<Field> attributes,
        List<Field> regions,
        List<Field> successors,
        List<Member> members) {

    /** One operation, with rules for the first type variables, and all its items, the family's included. */
    public record Member(Word name, String doc, List<Rule> fixed, Items items) {
        /** The text of a {@code data} item, in which {@code $name} stands for this name, with dots for underscores. */
        public String text(Rule data) {
            return data.argument(0).name().replace("$name", name.text().replace('_', '.'));
        }
    }

    /** The operand groups, then the result groups. */
    public List<Field> values() {
        return Stream.concat(operands.stream(), results.stream()).toList();
    }

    /** The rule that a member puts in place of a type variable, if it does. */
    public @Nullable Rule fixedRule(Member member, String variable) {
        int index = Field.indexOf(variables, variable);
        return index >= 0 && index < member.fixed().size() ? member.fixed().get(index) : null;
    }
}
