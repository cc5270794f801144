package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;

/** An integer of any width, such as {@code i32}, {@code si8} or {@code ui64}. */
public final class IntegerType extends Type {
    public static final int MAX_WIDTH = (1 << 24) - 1;

    public enum Signedness {
        SIGNLESS,
        SIGNED,
        UNSIGNED
    }

    private final int width;
    private final Signedness signedness;

    private IntegerType(Context context, int width, Signedness signedness) {
        super(context, width * 3 + signedness.ordinal());
        this.width = width;
        this.signedness = signedness;
    }

    public static IntegerType of(Context context, int width) {
        return of(context, width, Signedness.SIGNLESS);
    }

    public static IntegerType of(Context context, int width, Signedness signedness) {
        if (width < 0 || width > MAX_WIDTH) {
            throw new IllegalArgumentException("an integer type has at most " + MAX_WIDTH + " bits");
        }
        return context.intern(new IntegerType(context, width, signedness));
    }

    @Override
    public int width() {
        return width;
    }

    public boolean isSignless() {
        return signedness == Signedness.SIGNLESS;
    }

    public boolean isSigned() {
        return signedness == Signedness.SIGNED;
    }

    public boolean isUnsigned() {
        return signedness == Signedness.UNSIGNED;
    }

    public Signedness signedness() {
        return signedness;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof IntegerType that && width == that.width && signedness == that.signedness;
    }
}
