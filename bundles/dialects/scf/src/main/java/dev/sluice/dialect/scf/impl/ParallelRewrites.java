package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.dialect.scf.ScfBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The canonical form of {@code scf.parallel}. */
final class ParallelRewrites {
    private ParallelRewrites() {}

    /** Removes the loop if a dimension is empty, and otherwise the dimensions that have one step. */
    static boolean dropShortDimensions(ParallelOp loop, Rewriter rewriter) {
        Operation op = loop.operation();
        int rank = loop.step().size();
        BitSet single = new BitSet();
        for (int i = 0; i < rank; i++) {
            Trips trips = Trips.of(
                    loop.lowerBound().get(i),
                    loop.upperBound().get(i),
                    loop.step().get(i),
                    false);
            if (trips == Trips.NONE) {
                rewriter.replace(op, List.copyOf(loop.initVals()));
                return true;
            }
            single.set(i, trips == Trips.ONE);
        }
        if (single.cardinality() == rank) {
            runOnce(loop, rewriter);
        } else if (!single.isEmpty()) {
            dropDimensions(loop, single, rewriter);
        }
        return !single.isEmpty();
    }

    private static void runOnce(ParallelOp loop, Rewriter rewriter) {
        Operation op = loop.operation();
        Operation reduce = loop.region().entry().terminator();
        rewriter.inlineBlock(loop.region().entry(), op.block(), op, loop.lowerBound());
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < reduce.operandCount(); i++) {
            results.addAll(rewriter.inlineBody(
                    reduce.region(i), List.of(loop.initVals().get(i), reduce.operand(i)), op));
        }
        rewriter.erase(reduce);
        rewriter.replace(op, results);
    }

    private static void dropDimensions(ParallelOp loop, BitSet dropped, Rewriter rewriter) {
        for (int i = dropped.nextSetBit(0); i >= 0; i = dropped.nextSetBit(i + 1)) {
            rewriter.replaceUses(
                    loop.region().entry().argument(i), loop.lowerBound().get(i));
        }
        Bodies.dropArguments(loop.region(), 0, dropped);
        // Attributes that map dimensions to hardware would no longer fit, so none are kept.
        ParallelOp smaller = new ScfBuilder(rewriter)
                .parallel(
                        Value.types(loop.results()),
                        without(loop.lowerBound(), dropped),
                        without(loop.upperBound(), dropped),
                        without(loop.step(), dropped),
                        loop.initVals());
        smaller.region().takeBlocks(loop.region(), null);
        rewriter.replace(loop.operation(), smaller.results());
    }

    private static List<Value> without(List<Value> values, BitSet dropped) {
        List<Value> kept = new ArrayList<>();
        for (int i = dropped.nextClearBit(0); i < values.size(); i = dropped.nextClearBit(i + 1)) {
            kept.add(values.get(i));
        }
        return kept;
    }
}
