package dev.sluice.dialect.cf.impl;

import dev.sluice.dialect.cf.CfOps;
import dev.sluice.dialect.cf.SwitchCase;
import dev.sluice.dialect.cf.SwitchOp;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.transform.rewrite.BranchCleanup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The canonical form of {@code cf.switch}. */
final class SwitchRewrites {
    private SwitchRewrites() {}

    static boolean takeKnownCase(SwitchOp op, Rewriter rewriter) {
        IntegerAttr flag = op.flag().constantInteger();
        if (flag == null && op.operation().successorCount() > 1) {
            return false;
        }
        for (SwitchCase each : SwitchCase.of(op)) {
            if (each.value() == flag) {
                return BranchRewrites.jumpInstead(op.operation(), each.destination(), each.operands(), rewriter);
            }
        }
        return BranchRewrites.jumpInstead(op.operation(), op.defaultDestination(), op.defaultOperands(), rewriter);
    }

    /** Drops the cases that do what the default does, and those that an earlier one with the same value hides. */
    static boolean dropNeedlessCases(SwitchOp op, Rewriter rewriter) {
        List<SwitchCase> cases = SwitchCase.of(op);
        List<SwitchCase> kept = new ArrayList<>(cases.size());
        Set<IntegerAttr> seen = new HashSet<>();
        for (SwitchCase each : cases) {
            boolean isDefault = each.destination() == op.defaultDestination()
                    && each.operands().equals(op.defaultOperands());
            if (seen.add(each.value()) && !isDefault) {
                kept.add(each);
            }
        }
        if (kept.size() == cases.size()) {
            return false;
        }
        SwitchCase.build(rewriter, op.flag(), op.defaultDestination(), op.defaultOperands(), kept);
        rewriter.erase(op.operation());
        return true;
    }

    static boolean bypassEmptyBlocks(SwitchOp op, Rewriter rewriter) {
        return BranchCleanup.bypassEmptyBlocks(op.operation(), CfOps.BR, rewriter);
    }
}
