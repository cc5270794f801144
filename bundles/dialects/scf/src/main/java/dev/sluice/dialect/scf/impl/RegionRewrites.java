package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ExecuteRegionOp;
import dev.sluice.dialect.scf.IndexSwitchOp;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.List;

/** The canonical forms of {@code scf.execute_region} and {@code scf.index_switch}. */
final class RegionRewrites {
    private RegionRewrites() {}

    static boolean inlineExecuteRegion(ExecuteRegionOp op, Rewriter rewriter) {
        if (op.noInline()
                || !op.region().hasOneBlock()
                || !op.region().entry().terminator().is(ScfOps.YIELD)) {
            return false;
        }
        rewriter.replace(op.operation(), rewriter.inlineBody(op.region(), List.of(), op.operation()));
        return true;
    }

    static boolean takeKnownCase(IndexSwitchOp op, Rewriter rewriter) {
        IntegerAttr known = op.arg().constantInteger();
        if (known == null) {
            return false;
        }
        Region taken = op.defaultRegion();
        long[] cases = op.cases();
        for (int i = 0; i < cases.length; i++) {
            if (cases[i] == known.value()) {
                taken = op.operation().region(i + 1);
            }
        }
        rewriter.replace(op.operation(), rewriter.inlineBody(taken, List.of(), op.operation()));
        return true;
    }

    static boolean dropUnusedSwitchResults(IndexSwitchOp op, Rewriter rewriter) {
        return Bodies.dropUnusedResults(op.operation(), rewriter);
    }
}
