package dev.sluice.ir;

import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.type.Type;

/** A value that an operation gives. */
public final class OpResult extends Value {
    private final Operation owner;
    private final int index;

    OpResult(Operation owner, int index, Type type) {
        super(type);
        this.owner = owner;
        this.index = index;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public Operation definingOp() {
        return owner;
    }

    @Override
    public Block block() {
        return owner.block();
    }

    @Override
    public Location location() {
        return owner.location();
    }

    @Override
    public String toString() {
        return "result " + index + " of '" + owner.name() + "' : " + type();
    }
}
