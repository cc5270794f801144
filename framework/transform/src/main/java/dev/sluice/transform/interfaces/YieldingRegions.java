package dev.sluice.transform.interfaces;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;

/** The flow of an operation whose results are what a {@link Trait#RETURN_LIKE} terminator of any region gives. */
public final class YieldingRegions implements RegionFlow {
    @Override
    public void describe(Operation op, Flows flows) {
        for (Region region : op.regions()) {
            for (Block block : region) {
                if (block.terminator().has(Trait.RETURN_LIKE)) {
                    flows.addFrom(block.terminator(), 0, op.results());
                }
            }
        }
    }
}
