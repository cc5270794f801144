package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import java.util.List;

/** {@code (inputs) -> results}. */
public final class FunctionType extends Type {
    private final List<Type> inputs;
    private final List<Type> results;

    private FunctionType(Context context, List<Type> inputs, List<Type> results) {
        super(context, 1021 * inputs.hashCode() + results.hashCode());
        this.inputs = inputs;
        this.results = results;
    }

    public static FunctionType of(Context context, List<? extends Type> inputs, List<? extends Type> results) {
        return context.intern(new FunctionType(context, List.copyOf(inputs), List.copyOf(results)));
    }

    public List<Type> inputs() {
        return inputs;
    }

    public List<Type> results() {
        return results;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof FunctionType that && inputs.equals(that.inputs) && results.equals(that.results);
    }
}
