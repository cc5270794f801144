package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Slotted;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** What a type rule may depend on: the values of an operation's type variables, and its attributes. Reusable. */
public final class TypeBindings {
    /** For rules that have no variables and read no attribute. */
    static final TypeBindings NONE = new TypeBindings(0);

    private @Nullable Type[] variables;
    private @Nullable Slotted subject;
    private @Nullable Slots slots;

    public TypeBindings() {
        this(4);
    }

    TypeBindings(int variableCount) {
        variables = new Type[variableCount];
    }

    TypeBindings reset(int variableCount, Slotted subject, Slots slots) {
        if (variables.length < variableCount) {
            variables = new Type[variableCount];
        }
        for (int i = 0; i < variableCount; i++) {
            variables[i] = null;
        }
        this.subject = subject;
        this.slots = slots;
        return this;
    }

    @Nullable
    Type variable(int index) {
        return variables[index];
    }

    void bind(int index, Type type) {
        variables[index] = type;
    }

    @Nullable
    Attribute attribute(int slot) {
        return requireNonNull(slots).valueOrDefault(requireNonNull(subject), slot);
    }
}
