package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import java.util.List;

/** A fixed list of types. */
public final class TupleType extends Type {
    private final List<Type> elements;

    private TupleType(Context context, List<Type> elements) {
        super(context, elements.hashCode());
        this.elements = elements;
    }

    public static TupleType of(Context context, List<? extends Type> elements) {
        return context.intern(new TupleType(context, List.copyOf(elements)));
    }

    public List<Type> elements() {
        return elements;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof TupleType that && elements.equals(that.elements);
    }
}
