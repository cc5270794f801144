package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineApplyOp;
import dev.sluice.dialect.affine.AffineForOp;
import dev.sluice.dialect.affine.AffineIfOp;
import dev.sluice.dialect.affine.AffineMinMaxOp;
import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.affine.AffineParallelOp;
import dev.sluice.dialect.affine.AffineVectorLoadOp;
import dev.sluice.dialect.affine.AffineVectorStoreOp;
import dev.sluice.dialect.affine.AffineYieldOp;
import dev.sluice.dialect.arith.Accumulations;
import dev.sluice.dialect.arith.AtomicRMWKind;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the operations that have maps: their shapes, and what their dimensions and symbols may be. */
final class AffineVerifier {
    private AffineVerifier() {}

    static void apply(AffineApplyOp op) {
        if (op.map().resultCount() != 1) {
            throw op.error(
                    "needs a map with one result, but its map has " + op.map().resultCount());
        }
        verifyMaps(op.operation());
    }

    static void minMax(AffineMinMaxOp op) {
        if (op.map().resultCount() == 0) {
            throw op.error("needs a map with at least one result");
        }
        verifyOperandCount(op.operation(), BoundMap.of(op.operation()));
    }

    static void loop(AffineForOp op) {
        if (op.step() <= 0) {
            throw op.error("needs a positive step, but has " + op.step());
        }
        if (op.lowerBoundMap().resultCount() == 0 || op.upperBoundMap().resultCount() == 0) {
            throw op.error("needs at least one result in the map of each bound");
        }
        List<Type> carried = Value.types(op.inits());
        if (!carried.equals(Value.types(op.results()))) {
            throw op.error("starts with " + carried + ", but gives " + Value.types(op.results()));
        }
        carried.add(0, op.context().types().index());
        if (!carried.equals(Value.types(op.region().entry().arguments()))) {
            throw op.error("needs its body to take the counter and the carried values: " + carried);
        }
        verifyMaps(op.operation());
    }

    static void parallel(AffineParallelOp op) {
        List<Long> steps = op.steps();
        List<Type> counters =
                Collections.nCopies(steps.size(), op.context().types().index());
        if (!counters.equals(Value.types(op.region().entry().arguments()))) {
            throw op.error("needs its body to take an index for each of its " + steps.size() + " steps");
        }
        for (long step : steps) {
            if (step <= 0) {
                throw op.error("needs positive steps, but has " + step);
            }
        }
        verifyGroups(op, "lower", op.lowerBoundsGroups(), op.lowerBoundsMap());
        verifyGroups(op, "upper", op.upperBoundsGroups(), op.upperBoundsMap());
        int inputs = op.lowerBoundsMap().inputCount() + op.upperBoundsMap().inputCount();
        if (op.mapOperands().size() != inputs) {
            throw op.error("has " + op.mapOperands().size() + " operands for maps that take " + inputs);
        }
        List<AtomicRMWKind> kinds = op.reductions();
        if (kinds.size() != op.results().size()) {
            throw op.error("needs a reduction for each of its " + op.results().size() + " results");
        }
        for (int i = 0; i < kinds.size(); i++) {
            Type type = op.results().get(i).type();
            if (kinds.get(i) != AtomicRMWKind.ASSIGN && !Accumulations.suits(kinds.get(i), type)) {
                throw op.error("cannot reduce " + type + " by '" + kinds.get(i).keyword() + "'");
            }
        }
        verifyMaps(op.operation());
    }

    private static void verifyGroups(AffineParallelOp op, String side, DenseElementsAttr groups, AffineMap map) {
        boolean valid = groups.size() == op.steps().size()
                && groups.type().element() == op.context().types().i32();
        long total = 0;
        for (int i = 0; valid && i < groups.size(); i++) {
            long size = ((IntegerAttr) groups.get(i)).value();
            valid = size > 0;
            total += size;
        }
        if (!valid || total != map.resultCount()) {
            throw op.error(
                    "needs one " + side + " bound for each of its " + op.steps().size() + " counters");
        }
    }

    static void conditional(AffineIfOp op) {
        if (op.elseRegion().isEmpty() && !op.results().isEmpty()) {
            throw op.error("has results, so it needs an else region");
        }
        verifyMaps(op.operation());
    }

    static void yieldOp(AffineYieldOp op) {
        Operation parent = op.operation().block().region().owner();
        Functions.verifyTypes(
                op.operation(), "operand", op.operands(), "'" + parent.name() + "'", Value.types(parent.results()));
    }

    static void access(OpView view) {
        Operation op = view.operation();
        int rank = ((MemRefType) op.operand(BoundMap.lastGroup(op) - 1).type()).rank();
        int subscripts = BoundMap.of(op).map().resultCount();
        if (subscripts != rank) {
            throw op.error("has " + subscripts + " subscripts for a memref of rank " + rank);
        }
        verifyMaps(op);
    }

    static void vectorLoad(AffineVectorLoadOp op) {
        verifyElements(op, op.memrefType(), op.result().type());
    }

    static void vectorStore(AffineVectorStoreOp op) {
        verifyElements(op, op.memrefType(), op.value().type());
    }

    private static void verifyElements(OpView op, MemRefType memref, Type vector) {
        if (memref.element() != vector.elementOrSelf()) {
            throw op.error("needs a vector of the memref's elements, " + memref.element() + ", but has " + vector);
        }
    }

    private static void verifyMaps(Operation op) {
        AffineScope scope = AffineScope.around(op);
        for (BoundMap bound : BoundMap.allOf(op)) {
            verifyOperandCount(op, bound);
            String problem = roleProblem(op, bound, scope);
            if (problem != null) {
                throw op.error(problem);
            }
        }
    }

    private static void verifyOperandCount(Operation op, BoundMap bound) {
        if (bound.operands().size() != bound.map().inputCount()) {
            throw op.error("has " + bound.operands().size() + " operands for a map with "
                    + bound.map().dimCount() + " dimensions and " + bound.map().symbolCount() + " symbols");
        }
    }

    /** Why some operand may not play its part in the map, or null if all may. */
    static @Nullable String roleProblem(Operation op, BoundMap bound, AffineScope scope) {
        // An application is also plain arithmetic, on values that are neither.
        boolean takesAnything = op.is(AffineOps.APPLY);
        int dims = bound.map().dimCount();
        for (int i = takesAnything ? dims : 0; i < bound.operands().size(); i++) {
            AffineScope.Role role = scope.roleOf(bound.operands().get(i));
            if (i >= dims && role == AffineScope.Role.DIMENSION) {
                return "uses a value that varies with a loop's counter as symbol " + (i - dims)
                        + "; make it a dimension";
            }
            if (role == AffineScope.Role.NEITHER && !takesAnything) {
                return i >= dims
                        ? "needs symbol " + (i - dims) + " to be an index that does not change within the function"
                        : "needs dimension " + i
                                + " to be a symbol, the counter of an 'affine.for', or an affine function of those";
            }
        }
        return null;
    }
}
