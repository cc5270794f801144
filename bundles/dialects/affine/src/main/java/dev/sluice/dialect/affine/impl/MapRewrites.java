package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineApplyOp;
import dev.sluice.dialect.affine.AffineBuilder;
import dev.sluice.dialect.affine.AffineMinMaxOp;
import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Folds and composes the maps of applications, extremes and memory accesses. */
final class MapRewrites {
    /** Merging a chain of extremes would otherwise take quadratic time and space. */
    private static final int MAX_MERGED_RESULTS = 32;

    private MapRewrites() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        return builder.constant(builder.context().definitions().op(ArithOps.CONSTANT), value, type);
    }

    static @Nullable Foldable foldApply(AffineApplyOp op) {
        BoundMap bound = new BoundMap(op.map(), op.mapOperands());
        MixedIndex trivial = bound.trivialResult(0);
        if (trivial != null) {
            return trivial.toFoldable(op.context());
        }
        long[] results = bound.constantResults();
        return results == null ? null : IntegerAttr.of(op.result().type(), results[0]);
    }

    static @Nullable Foldable foldMinMax(AffineMinMaxOp op) {
        long[] results = new BoundMap(op.map(), op.operands()).constantResults();
        return results == null
                ? null
                : IntegerAttr.of(
                        op.result().type(), extreme(results, op.operation().is(AffineOps.MIN)));
    }

    static long extreme(long[] values, boolean least) {
        long extreme = values[0];
        for (long value : values) {
            extreme = least ? Math.min(extreme, value) : Math.max(extreme, value);
        }
        return extreme;
    }

    /** For an operation with one map. */
    static boolean compose(OpView view, Rewriter rewriter) {
        Operation op = view.operation();
        return update(op, BoundMap.of(op).composed(AffineScope.around(op)), rewriter);
    }

    private static boolean update(Operation op, BoundMap bound, Rewriter rewriter) {
        if (bound.sameAs(BoundMap.of(op))) {
            return false;
        }
        op.setAttribute("map", AffineMapAttr.of(op.context(), bound.map()));
        rewriter.setOperandGroup(op, BoundMap.lastGroup(op), bound.operands());
        return true;
    }

    static boolean simplifyMinMax(AffineMinMaxOp view, Rewriter rewriter) {
        Operation op = view.operation();
        if (view.map().resultCount() == 1) {
            rewriter.replace(op, new AffineBuilder(rewriter).apply(view.operands(), view.map()));
            return true;
        }
        BoundMap bound = mergeNested(op, BoundMap.of(op)).composed(AffineScope.around(op));
        return update(op, bound.withResults(sorted(bound.map())), rewriter);
    }

    /** Replaces a result that is an extreme of the same kind with that one's results. */
    private static BoundMap mergeNested(Operation op, BoundMap bound) {
        for (int i = 0; i < bound.map().resultCount(); i++) {
            MixedIndex trivial = bound.trivialResult(i);
            Value value = trivial == null ? null : trivial.value();
            Operation nested = value == null ? null : value.definedBy(op.name());
            BoundMap inner = nested == null ? null : BoundMap.of(nested);
            if (inner != null && inner.map().resultCount() + bound.map().resultCount() <= MAX_MERGED_RESULTS) {
                List<AffineExpr> results = new ArrayList<>(bound.map().results());
                results.remove(i);
                results.addAll(bound.shifted(inner).results());
                return bound.withInputsOf(inner).withResults(results);
            }
        }
        return bound;
    }

    /** The distinct results; by their coefficients if all are linear, so that equal extremes look alike. */
    private static List<AffineExpr> sorted(AffineMap map) {
        Map<long[], AffineExpr> byCoefficients = new TreeMap<>(Arrays::compare);
        for (AffineExpr result : map.results()) {
            long[] coefficients = AffineSimplifier.coefficients(map, result);
            if (coefficients == null) {
                return new ArrayList<>(new LinkedHashSet<>(map.results()));
            }
            byCoefficients.put(coefficients, result);
        }
        return new ArrayList<>(byCoefficients.values());
    }
}
