package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.type.Type;

/** A type, as an attribute. */
public final class TypeAttr extends Attribute {
    private final Type value;

    private TypeAttr(Context context, Type value) {
        super(context, ~value.hashCode());
        this.value = value;
    }

    public static TypeAttr of(Type value) {
        return value.context().intern(new TypeAttr(value.context(), value));
    }

    public Type value() {
        return value;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof TypeAttr that && value == that.value;
    }
}
