package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineForOp;
import dev.sluice.dialect.affine.AffineIfOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.affine.IntegerSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** The canonical forms of {@code affine.for} and {@code affine.if}. */
final class ControlRewrites {
    private ControlRewrites() {}

    static boolean composeBounds(AffineForOp loop, Rewriter rewriter) {
        List<BoundMap> bounds = BoundMap.allOf(loop.operation());
        AffineScope scope = AffineScope.around(loop.operation());
        BoundMap lower = simplifyBound(bounds.get(0), scope, false);
        BoundMap upper = simplifyBound(bounds.get(1), scope, true);
        if (lower.sameAs(bounds.get(0)) && upper.sameAs(bounds.get(1))) {
            return false;
        }
        loop.setLowerBoundMap(lower.map());
        loop.setUpperBoundMap(upper.map());
        rewriter.setOperandGroup(loop.operation(), AffineForOp.LOWER_BOUND_OPERANDS_GROUP, lower.operands());
        rewriter.setOperandGroup(loop.operation(), AffineForOp.UPPER_BOUND_OPERANDS_GROUP, upper.operands());
        return true;
    }

    private static BoundMap simplifyBound(BoundMap bound, AffineScope scope, boolean least) {
        BoundMap composed = bound.composed(scope);
        long[] known = composed.constantResults();
        return composed.withResults(
                known != null
                        ? List.of(AffineExpr.constant(MapRewrites.extreme(known, least)))
                        : new ArrayList<>(new LinkedHashSet<>(composed.map().results())));
    }

    /** Replaces a loop that never runs, or that only hands values on, with those values. */
    static boolean resolveIdleLoop(AffineForOp loop, Rewriter rewriter) {
        AffineMap lower = loop.lowerBoundMap();
        AffineMap upper = loop.upperBoundMap();
        boolean isKnown = lower.isSingleConstant() && upper.isSingleConstant();
        List<Value> results = new ArrayList<>(loop.inits());
        if (!isKnown || lower.result(0).value() < upper.result(0).value()) {
            Block body = loop.region().entry();
            if (body.first() != body.last()) {
                return false;
            }
            for (int i = 0; i < results.size(); i++) {
                Value yielded = body.terminator().operand(i);
                if (isKnown && yielded.block() != body) {
                    results.set(i, yielded);
                } else if (yielded != body.argument(i + 1)) {
                    return false;
                }
            }
        }
        rewriter.replace(loop.operation(), results);
        return true;
    }

    static boolean composeCondition(AffineIfOp op, Rewriter rewriter) {
        BoundMap bound = BoundMap.of(op.operation());
        BoundMap composed = bound.composed(AffineScope.around(op.operation()));
        if (composed.sameAs(bound)) {
            return false;
        }
        op.setCondition(op.condition().withConstraints(composed.map()));
        rewriter.setOperandGroup(op.operation(), 0, composed.operands());
        return true;
    }

    static boolean takeKnownSide(AffineIfOp op, Rewriter rewriter) {
        IntegerSet set = op.condition();
        boolean allHold = true;
        for (int i = 0; i < set.constraints().resultCount(); i++) {
            AffineExpr constraint = set.constraints().result(i);
            if (constraint.isConstant() && (set.isEquality(i) ? constraint.value() != 0 : constraint.value() < 0)) {
                return take(op.elseRegion(), op.operation(), rewriter);
            }
            allHold &= constraint.isConstant();
        }
        return allHold && take(op.thenRegion(), op.operation(), rewriter);
    }

    private static boolean take(Region side, Operation op, Rewriter rewriter) {
        rewriter.replace(op, side.isEmpty() ? List.of() : rewriter.inlineBody(side, List.of(), op));
        return true;
    }

    static boolean dropEmptyElse(AffineIfOp op, Rewriter rewriter) {
        Block otherwise = op.elseRegion().first();
        if (otherwise == null
                || otherwise.first() != otherwise.last()
                || !op.results().isEmpty()) {
            return false;
        }
        rewriter.erase(otherwise);
        return true;
    }
}
