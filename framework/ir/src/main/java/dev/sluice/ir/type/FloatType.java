package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;

/** A binary floating-point type. */
public final class FloatType extends Type {
    private final FloatFormat format;

    private FloatType(Context context, FloatFormat format) {
        super(context, -1 - format.ordinal());
        this.format = format;
    }

    public static FloatType of(Context context, FloatFormat format) {
        return context.intern(new FloatType(context, format));
    }

    @Override
    public int width() {
        return format.width();
    }

    public FloatFormat format() {
        return format;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof FloatType that && format == that.format;
    }
}
