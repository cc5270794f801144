package dev.sluice.ir;

import org.jspecify.annotations.Nullable;

/** An immutable object of which a context holds one for each content, so that {@code ==} compares contents. */
public abstract class Interned {
    private final Context context;
    private final int hash;

    // Racing writers store equal arrays, and the volatile publishes their contents.
    private volatile byte @Nullable [] spelling;

    protected Interned(Context context, int contentHash) {
        this.context = context;
        this.hash = contentHash;
    }

    public final Context context() {
        return context;
    }

    /** Compares contents with another object of the same class and hash. */
    protected abstract boolean sameAs(Interned other);

    /** The printer's cache of this object's text, where that text is the same in every module. */
    public final byte @Nullable [] cachedSpelling() {
        return spelling;
    }

    public final void cacheSpelling(byte[] text) {
        spelling = text;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return hash;
    }
}
