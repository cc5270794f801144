package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.affine.IntegerSet;

/** An {@link IntegerSet}, as an attribute. */
public final class IntegerSetAttr extends Attribute {
    private final IntegerSet value;

    private IntegerSetAttr(Context context, IntegerSet value) {
        super(context, value.hashCode());
        this.value = value;
    }

    public static IntegerSetAttr of(Context context, IntegerSet value) {
        return context.intern(new IntegerSetAttr(context, value));
    }

    public IntegerSet value() {
        return value;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof IntegerSetAttr that && value.equals(that.value);
    }
}
