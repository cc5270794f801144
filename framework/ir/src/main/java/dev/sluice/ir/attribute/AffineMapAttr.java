package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.affine.AffineMap;

/** An {@link AffineMap}, as an attribute. */
public final class AffineMapAttr extends Attribute {
    private final AffineMap value;

    private AffineMapAttr(Context context, AffineMap value) {
        super(context, value.hashCode());
        this.value = value;
    }

    public static AffineMapAttr of(Context context, AffineMap value) {
        return context.intern(new AffineMapAttr(context, value));
    }

    public AffineMap value() {
        return value;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof AffineMapAttr that && value.equals(that.value);
    }
}
