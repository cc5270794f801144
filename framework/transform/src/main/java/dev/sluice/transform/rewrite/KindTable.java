package dev.sluice.transform.rewrite;

import dev.sluice.ir.OpKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A value for each kind of operation in one context, computed on first use and then found by array index. Threads share
 * it without locks, so values must have only final fields, and may be computed twice.
 */
public abstract class KindTable<T> {
    private volatile @Nullable Object[] values = new Object[256];

    protected abstract T compute(OpKind kind);

    @SuppressWarnings("unchecked") // Only fill stores values.
    public final T get(OpKind kind) {
        @Nullable Object[] known = values;
        Object value = kind.id() < known.length ? known[kind.id()] : null;
        return value != null ? (T) value : fill(kind);
    }

    private T fill(OpKind kind) {
        T value = compute(kind);
        @Nullable Object[] known = values;
        if (kind.id() >= known.length) {
            known = Arrays.copyOf(known, kind.id() * 2);
        }
        known[kind.id()] = value;
        values = known;
        return value;
    }
}
