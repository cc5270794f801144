package dev.sluice.transform.interfaces;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;

/** The flow of a loop whose body takes a counter and then the values that its last group of operands starts. */
public final class CountedLoop implements RegionFlow {
    @Override
    public void describe(Operation op, Flows flows) {
        Block body = op.region(0).entry();
        List<Value> carried = body.arguments().subList(Math.min(1, body.argumentCount()), body.argumentCount());
        flows.addLastGroup(op, carried);
        flows.addLastGroup(op, op.results());
        flows.addFrom(body.terminator(), 0, carried);
        flows.addFrom(body.terminator(), 0, op.results());
    }
}
