package dev.sluice.ir;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** An insert-only hash set whose hits take no lock. */
final class InternTable {
    private volatile AtomicReferenceArray<@Nullable Interned> slots = new AtomicReferenceArray<>(1024);
    private int size;

    @SuppressWarnings("unchecked") // A match has the candidate's class.
    <T extends Interned> T intern(T candidate) {
        Interned found = find(slots, candidate);
        return (T) (found != null ? found : insert(candidate));
    }

    @SuppressWarnings("unchecked") // A match has the candidate's class.
    <T extends Interned> @Nullable T lookup(T candidate) {
        return (T) find(slots, candidate);
    }

    private synchronized Interned insert(Interned candidate) {
        Interned raced = find(slots, candidate);
        if (raced != null) {
            return raced;
        }
        if (++size * 2 > slots.length()) {
            grow();
        }
        place(slots, candidate);
        return candidate;
    }

    private void grow() {
        AtomicReferenceArray<@Nullable Interned> old = slots;
        AtomicReferenceArray<@Nullable Interned> larger = new AtomicReferenceArray<>(old.length() * 4);
        for (int i = 0; i < old.length(); i++) {
            Interned entry = old.get(i);
            if (entry != null) {
                place(larger, entry);
            }
        }
        slots = larger;
    }

    private static @Nullable Interned find(AtomicReferenceArray<@Nullable Interned> table, Interned candidate) {
        int mask = table.length() - 1;
        for (int i = home(candidate) & mask; ; i = (i + 1) & mask) {
            Interned entry = table.get(i);
            if (entry == null
                    || (entry.hashCode() == candidate.hashCode()
                            && entry.getClass() == candidate.getClass()
                            && entry.sameAs(candidate))) {
                return entry;
            }
        }
    }

    private static void place(AtomicReferenceArray<@Nullable Interned> table, Interned entry) {
        int mask = table.length() - 1;
        int i = home(entry) & mask;
        while (table.get(i) != null) {
            i = (i + 1) & mask;
        }
        table.lazySet(i, entry);
    }

    private static int home(Interned entry) {
        int mixed = entry.hashCode() * 0x9E3779B9;
        return mixed ^ (mixed >>> 15);
    }
}
