package dev.sluice.dialect.nvvm;

import dev.sluice.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * PTX and what goes into its registers. The text numbers them {@code $0}, {@code $1} and so on: first the operation's
 * results, then the inputs in the order in which they are added. A struct counts once for each field.
 */
public final class Assembly {
    /** A value to read, or else a number to write in place. An updated value shares the registers of the results. */
    public record Input(@Nullable Value value, int immediate, boolean updated) {}

    private final String text;
    private final List<Input> inputs = new ArrayList<>();
    private @Nullable Value predicate;

    public Assembly(String text) {
        this.text = text;
    }

    /** Adds an input, unless it is an absent operand. */
    public Assembly read(@Nullable Value value) {
        if (value != null) {
            inputs.add(new Input(value, 0, false));
        }
        return this;
    }

    public Assembly read(List<Value> values) {
        for (Value value : values) {
            read(value);
        }
        return this;
    }

    /** Adds the value that the result's registers start with. */
    public Assembly update(Value value) {
        inputs.add(new Input(value, 0, true));
        return this;
    }

    public Assembly immediate(int number) {
        inputs.add(new Input(null, number, false));
        return this;
    }

    /** Guards the instruction with an i1, unless that is absent. It takes the last number. */
    public Assembly onlyIf(@Nullable Value condition) {
        predicate = condition;
        return this;
    }

    public String text() {
        return text;
    }

    public List<Input> inputs() {
        return inputs;
    }

    public @Nullable Value predicate() {
        return predicate;
    }
}
