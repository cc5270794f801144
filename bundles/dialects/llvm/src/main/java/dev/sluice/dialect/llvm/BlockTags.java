package dev.sluice.dialect.llvm;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import org.jspecify.annotations.Nullable;

/** Finds the block that a {@code #llvm.blockaddress} names. */
public final class BlockTags {
    private BlockTags() {}

    /** The first {@code llvm.blocktag} of a function's body with this number, if there is one. */
    public static @Nullable Operation find(Region body, int id) {
        for (Block block : body) {
            for (Operation op : block) {
                if (BlockTagOp.is(op) && BlockTagOp.cast(op).tag().id() == id) {
                    return op;
                }
            }
        }
        return null;
    }
}
