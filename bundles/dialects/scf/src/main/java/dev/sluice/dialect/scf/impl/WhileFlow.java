package dev.sluice.dialect.scf.impl;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.transform.interfaces.RegionFlow;

/** How values go round an {@code scf.while}. */
final class WhileFlow implements RegionFlow {
    @Override
    public void describe(Operation op, Flows flows) {
        Block before = op.region(0).entry();
        Block after = op.region(1).entry();
        flows.addFrom(op, 0, before.arguments());
        flows.addFrom(before.terminator(), 1, after.arguments());
        flows.addFrom(before.terminator(), 1, op.results());
        flows.addFrom(after.terminator(), 0, before.arguments());
    }
}
