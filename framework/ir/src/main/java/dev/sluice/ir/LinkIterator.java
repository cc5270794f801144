package dev.sluice.ir;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Iterates over an intrusive list one step ahead, so that the current element may be removed. */
abstract class LinkIterator<T> implements Iterator<T> {
    private @Nullable T upcoming;

    LinkIterator(@Nullable T first) {
        upcoming = first;
    }

    abstract @Nullable T after(T element);

    @Override
    public final boolean hasNext() {
        return upcoming != null;
    }

    @Override
    public final T next() {
        T current = upcoming;
        if (current == null) {
            throw new NoSuchElementException();
        }
        upcoming = after(current);
        return current;
    }
}
