package dev.sluice.ir.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Maps the values and blocks in scope to their printed labels. Entries are numbered, and leave in the reverse order of
 * their arrival, so the table stays as small as the function being printed.
 */
final class LabelTable {
    /** The member number of a value that is not one of a group of results. */
    static final int ALONE = -1;

    /** Holds an entry's number plus one, or zero. */
    private int[] buckets = new int[256];

    private Object[] keys = new Object[64];
    private @Nullable Object[] details = new Object[64];
    private int[] bucketOf = new int[64];
    private int[] numbers = new int[64];
    private int[] members = new int[64];
    private int size;

    int size() {
        return size;
    }

    /** The detail is a value's name if it has one in place of a number, and an entry block's scope. */
    void add(Object key, int hash, int number, @Nullable Object detail, int member) {
        if (size == keys.length) {
            grow();
        }
        keys[size] = key;
        numbers[size] = number;
        details[size] = detail;
        members[size] = member;
        link(size++, hash);
    }

    private void link(int entry, int hash) {
        int mask = buckets.length - 1;
        int bucket = hash & mask;
        while (buckets[bucket] != 0) {
            bucket = (bucket + 1) & mask;
        }
        buckets[bucket] = entry + 1;
        bucketOf[entry] = bucket;
    }

    private void grow() {
        int capacity = size * 2;
        keys = Arrays.copyOf(keys, capacity);
        details = Arrays.copyOf(details, capacity);
        numbers = Arrays.copyOf(numbers, capacity);
        members = Arrays.copyOf(members, capacity);
        bucketOf = new int[capacity];
        buckets = new int[capacity * 4];
        for (int entry = 0; entry < size; entry++) {
            link(entry, keys[entry].hashCode());
        }
    }

    /** The entry of a key, or -1. */
    int find(Object key, int hash) {
        int mask = buckets.length - 1;
        for (int bucket = hash & mask; ; bucket = (bucket + 1) & mask) {
            int entry = buckets[bucket] - 1;
            if (entry < 0 || keys[entry] == key) {
                return entry;
            }
        }
    }

    void truncate(int newSize) {
        while (size > newSize) {
            buckets[bucketOf[--size]] = 0;
        }
    }

    int number(int entry) {
        return numbers[entry];
    }

    @Nullable
    Object detail(int entry) {
        return details[entry];
    }

    int member(int entry) {
        return members[entry];
    }

    void setMember(int entry, int member) {
        members[entry] = member;
    }
}
