package dev.sluice.dialect.nvvm;

import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * PTX and what goes into its registers. The text numbers them {@code $0}, {@code $1} and so on: first the values that it
 * modifies, then the operation's results, then the inputs in the order in which they are added. A struct counts once
 * for each field.
 */
public final class Assembly {
    /** A value to read, or else a number to write in place. An updated value shares the registers of the results. */
    public record Input(@Nullable Value value, int immediate, boolean updated) {}

    private final String text;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Value> modified = new ArrayList<>();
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

    /** Adds values to change in place, for all their uses that the operation dominates. */
    public Assembly modify(List<Value> values) {
        modified.addAll(values);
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

    /** The types of the registers that hold a value. */
    public static List<Type> registers(Type type) {
        StructType struct = StructType.match(type);
        return struct != null ? struct.body() : List.of(type);
    }

    public String text() {
        return text;
    }

    public List<Input> inputs() {
        return inputs;
    }

    public List<Value> modified() {
        return modified;
    }

    public @Nullable Value predicate() {
        return predicate;
    }
}
