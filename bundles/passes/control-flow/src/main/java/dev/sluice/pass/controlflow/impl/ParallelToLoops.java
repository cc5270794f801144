package dev.sluice.pass.controlflow.impl;

import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.dialect.scf.ScfBodies;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** Runs the points of an {@code scf.parallel} in order, with a nest of loops that carry the reductions. */
final class ParallelToLoops {
    private final ParallelOp loop;
    private final Rewriter rewriter;
    private final List<Value> counters = new ArrayList<>();

    private ParallelToLoops(ParallelOp loop, Rewriter rewriter) {
        this.loop = loop;
        this.rewriter = rewriter;
    }

    static void lower(ParallelOp loop, Rewriter rewriter) {
        rewriter.replace(loop.operation(), new ParallelToLoops(loop, rewriter).nest(loop.initVals()));
    }

    private List<Value> nest(List<Value> totals) {
        int dimension = counters.size();
        if (dimension == loop.step().size()) {
            return runPoint(totals);
        }
        ScfBodies.LoopBody body = (counter, carried) -> {
            counters.add(counter);
            return nest(carried);
        };
        return new ScfBodies(rewriter)
                .forLoop(
                        loop.lowerBound().get(dimension),
                        loop.upperBound().get(dimension),
                        loop.step().get(dimension),
                        totals,
                        body)
                .results();
    }

    private List<Value> runPoint(List<Value> totals) {
        Operation reduce = loop.region().entry().terminator();
        rewriter.inlineBlock(loop.region().entry(), rewriter.block(), null, counters);
        List<Value> combined = new ArrayList<>();
        for (int i = 0; i < totals.size(); i++) {
            combined.addAll(rewriter.inlineBody(reduce.region(i), List.of(totals.get(i), reduce.operand(i)), reduce));
        }
        rewriter.erase(reduce);
        return combined;
    }
}
