package dev.sluice.ir.definition;

import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes what an operation's rules say about the types of its values, some of which may be placeholders. */
public interface TypeRelations {
    /** The two have one type. */
    void same(Value first, Value second);

    void is(Value value, Type type);

    /** Runs {@code rule}, which may state more, once none of the inputs has a placeholder. That may be at once. */
    void whenKnown(List<? extends Value> inputs, Runnable rule);

    /**
     * Gives {@code value} a type that follows from the inputs, but only if nothing else determines one. It suits an
     * operation that allows several types, of which one is usual. {@code usual} may give null.
     */
    void otherwise(Value value, List<? extends Value> inputs, Supplier<@Nullable Type> usual);

    /** For rules that depend on what a symbol declares. */
    Symbols symbols();
}
