package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;

/** A pair of integers or floats. */
public final class ComplexType extends Type {
    private final Type element;

    private ComplexType(Context context, Type element) {
        super(context, 31 * element.hashCode() + 7);
        this.element = element;
    }

    public static ComplexType of(Type element) {
        if (!(element instanceof IntegerType || element instanceof FloatType)) {
            throw new IllegalArgumentException("a complex type holds integers or floats, not " + element);
        }
        return element.context().intern(new ComplexType(element.context(), element));
    }

    public Type element() {
        return element;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof ComplexType that && element == that.element;
    }
}
