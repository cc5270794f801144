package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;

/** The type {@code none}, which has no values. */
public final class NoneType extends Type {
    private NoneType(Context context) {
        super(context, -102);
    }

    public static NoneType of(Context context) {
        return context.intern(new NoneType(context));
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof NoneType;
    }
}
