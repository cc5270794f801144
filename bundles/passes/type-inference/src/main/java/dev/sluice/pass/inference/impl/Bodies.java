package dev.sluice.pass.inference.impl;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import java.util.ArrayList;
import java.util.List;

/** Questions about the body of a function. */
final class Bodies {
    private Bodies() {}

    /** The terminators that give the function's results. One with no operands may instead never return. */
    static List<Operation> exits(Region body) {
        List<Operation> exits = new ArrayList<>();
        for (Block block : body) {
            Operation last = block.terminator();
            if (last.has(Trait.RETURN_LIKE)
                    || (last.kind().isRegistered() && last.successorCount() == 0 && last.operandCount() > 0)) {
                exits.add(last);
            }
        }
        return exits;
    }
}
