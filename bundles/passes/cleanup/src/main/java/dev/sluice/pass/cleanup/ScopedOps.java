package dev.sluice.pass.cleanup;

import dev.sluice.ir.Operation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A hash set of operations that is also a stack: leaving a scope forgets what was added in it. */
final class ScopedOps {
    private static final int INITIAL_CAPACITY = 256;

    private Operation[] ops = new Operation[INITIAL_CAPACITY];
    private int[] hashes = new int[INITIAL_CAPACITY];
    // Chains run from the newest entry to the oldest, and count entries from 1 so that 0 ends them.
    private int[] older = new int[INITIAL_CAPACITY];
    private int[] newest = new int[INITIAL_CAPACITY];
    private int size;
    private int floor;

    int size() {
        return size;
    }

    /** How many of the oldest entries are hidden, as they are from an isolated operation. */
    int floor() {
        return floor;
    }

    void setFloor(int hidden) {
        floor = hidden;
    }

    /** The newest visible operation that is equivalent to {@code op}. */
    @Nullable
    Operation find(Operation op, int hash) {
        for (int entry = newest[bucket(hash)]; entry > floor; entry = older[entry - 1]) {
            if (hashes[entry - 1] == hash && OpEquivalence.equivalent(ops[entry - 1], op)) {
                return ops[entry - 1];
            }
        }
        return null;
    }

    void add(Operation op, int hash) {
        if (size == ops.length) {
            ops = Arrays.copyOf(ops, size * 2);
            hashes = Arrays.copyOf(hashes, size * 2);
            older = new int[size * 2];
            newest = new int[size * 2];
            for (int i = 0; i < size; i++) {
                link(i);
            }
        }
        ops[size] = op;
        hashes[size] = hash;
        link(size++);
    }

    void truncate(int newSize) {
        while (size > newSize) {
            size--;
            newest[bucket(hashes[size])] = older[size];
        }
    }

    private void link(int index) {
        int bucket = bucket(hashes[index]);
        older[index] = newest[bucket];
        newest[bucket] = index + 1;
    }

    private int bucket(int hash) {
        return (hash ^ (hash >>> 16)) & (newest.length - 1);
    }
}
