package dev.sluice.ir;

import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.LocationOrigin;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** A value that a block receives. */
public final class BlockArgument extends Value {
    private final Block owner;
    private LocationOrigin origin;
    private final int offset;

    int index;

    BlockArgument(Block owner, int index, Type type, LocationOrigin origin, int offset) {
        super(type);
        this.owner = owner;
        this.index = index;
        this.origin = origin;
        this.offset = offset;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public @Nullable Operation definingOp() {
        return null;
    }

    @Override
    public Block block() {
        return owner;
    }

    @Override
    public Location location() {
        return origin.locate(offset);
    }

    public void setLocation(Location location) {
        origin = location;
    }

    LocationOrigin origin() {
        return origin;
    }

    int offset() {
        return offset;
    }

    @Override
    public String toString() {
        return "block argument " + index + " : " + type();
    }
}
