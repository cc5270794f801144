package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;

/** An attribute whose presence is all that it says. */
public final class UnitAttr extends Attribute {
    private UnitAttr(Context context) {
        super(context, -103);
    }

    public static UnitAttr of(Context context) {
        return context.intern(new UnitAttr(context));
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof UnitAttr;
    }
}
