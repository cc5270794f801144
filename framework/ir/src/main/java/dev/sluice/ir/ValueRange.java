package dev.sluice.ir;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** A live view of consecutive operands or results. */
final class ValueRange extends AbstractList<Value> implements RandomAccess {
    private final Operation op;
    private final boolean results;
    private final int start;
    private final int size;

    ValueRange(Operation op, boolean results, int start, int size) {
        this.op = op;
        this.results = results;
        this.start = start;
        this.size = size;
    }

    @Override
    public Value get(int index) {
        int position = start + Objects.checkIndex(index, size);
        return results ? op.result(position) : op.operand(position);
    }

    @Override
    public int size() {
        return size;
    }
}
