package dev.sluice.ir;

import org.jspecify.annotations.Nullable;

/** One operand of one operation, linked into the list of its value's uses. */
public final class Use {
    private final Operation owner;
    private final int index;
    private Value value;
    private @Nullable Use previous;
    private @Nullable Use next;

    Use(Operation owner, int index, Value value) {
        this.owner = owner;
        this.index = index;
        this.value = value;
        link();
    }

    public Operation owner() {
        return owner;
    }

    /** The position among the owner's operands. */
    public int index() {
        return index;
    }

    public Value value() {
        return value;
    }

    /** The next use of the same value. */
    public @Nullable Use next() {
        return next;
    }

    public void set(Value replacement) {
        unlink();
        value = replacement;
        link();
    }

    private void link() {
        next = value.firstUse;
        if (next != null) {
            next.previous = this;
        }
        value.firstUse = this;
    }

    /** Does nothing the second time. */
    void unlink() {
        if (previous != null) {
            previous.next = next;
        } else if (value.firstUse == this) {
            value.firstUse = next;
        }
        if (next != null) {
            next.previous = previous;
        }
        previous = null;
        next = null;
    }
}
