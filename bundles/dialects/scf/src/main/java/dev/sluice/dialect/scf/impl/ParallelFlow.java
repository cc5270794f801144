package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.transform.interfaces.RegionFlow;
import java.util.List;

/** How values reach the reductions and the results of an {@code scf.parallel}, which combines them in any order. */
final class ParallelFlow implements RegionFlow {
    @Override
    public void describe(Operation op, Flows flows) {
        Operation reduce = op.region(0).entry().terminator();
        flows.addLastGroup(op, op.results());
        flows.addFrom(reduce, 0, op.results());
        int inits = op.operandGroupStart(ParallelOp.INIT_VALS_GROUP);
        int count = Math.min(
                Math.min(op.operandCount() - inits, op.resultCount()),
                Math.min(reduce.operandCount(), reduce.regionCount()));
        for (int i = 0; i < count; i++) {
            Block reduction = reduce.region(i).entry();
            for (Value argument : reduction.arguments()) {
                flows.add(op, inits + i, 1, List.of(argument));
                flows.add(reduce, i, 1, List.of(argument));
                flows.addFrom(reduction.terminator(), 0, List.of(argument));
            }
            flows.addFrom(reduction.terminator(), 0, List.of(op.result(i)));
        }
    }
}
