package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;

/** An integer as wide as the target chooses. Its constants have 64 bits. */
public final class IndexType extends Type {
    private IndexType(Context context) {
        super(context, -101);
    }

    public static IndexType of(Context context) {
        return context.intern(new IndexType(context));
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof IndexType;
    }
}
