package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ExecuteRegionOp;
import dev.sluice.dialect.scf.IfOp;
import dev.sluice.dialect.scf.IndexSwitchOp;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import java.util.HashSet;
import java.util.Set;

/** Checks the operations that run one of their regions, once. */
final class ChoiceVerifier {
    private ChoiceVerifier() {}

    static void conditional(IfOp op) {
        if (op.elseRegion().isEmpty() && op.operation().resultCount() > 0) {
            throw op.error("has results, so it needs an else region");
        }
        verifyYields(op.operation());
    }

    static void executeRegion(ExecuteRegionOp op) {
        if (op.region().isEmpty()) {
            throw op.error("needs at least one block");
        }
        verifyYields(op.operation());
    }

    static void cases(IndexSwitchOp op) {
        long[] cases = op.cases();
        int regions = op.operation().regionCount() - 1;
        if (cases.length != regions) {
            throw op.error("has " + cases.length + " case values for " + regions + " case regions");
        }
        Set<Long> seen = new HashSet<>();
        for (long value : cases) {
            if (!seen.add(value)) {
                throw op.error("has the case " + value + " twice");
            }
        }
    }

    static void indexSwitch(IndexSwitchOp op) {
        verifyYields(op.operation());
    }

    private static void verifyYields(Operation op) {
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block = op.region(i).first(); block != null; block = block.next()) {
                if (block.terminator().is(ScfOps.YIELD)) {
                    Bodies.verifyFlow(
                            op, "what a region yields", block.terminator().operands(), "its results", op.results());
                }
            }
        }
    }
}
