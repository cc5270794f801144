package dev.sluice.ir.attribute;

import dev.sluice.ir.Interned;
import java.util.concurrent.ThreadLocalRandom;

/** An attribute that equals only itself, whatever it refers to: {@code distinct[0]<>}. */
public final class DistinctAttr extends Attribute {
    private final Attribute referenced;

    private DistinctAttr(Attribute referenced) {
        super(referenced.context(), ThreadLocalRandom.current().nextInt());
        this.referenced = referenced;
    }

    /** A new one, on every call. */
    public static DistinctAttr create(Attribute referenced) {
        return new DistinctAttr(referenced);
    }

    public Attribute referenced() {
        return referenced;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return this == other;
    }
}
