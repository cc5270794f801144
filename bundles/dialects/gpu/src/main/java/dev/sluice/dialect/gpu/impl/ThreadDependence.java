package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AxisQueryOp;
import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The values of a kernel that are computed from the thread's id, gathered in the order of the text. A value of which that
 * is not known counts as the same in all threads. Other dialects' operations are named, so that none is installed.
 */
final class ThreadDependence {
    private final Set<Value> dependent = new HashSet<>();

    boolean holds(Value value) {
        return dependent.contains(value);
    }

    /** Takes note of the results of an operation without regions. */
    void follow(Operation op) {
        if (op.resultCount() > 0 && differsByThread(op)) {
            addResults(op);
        }
    }

    private boolean differsByThread(Operation op) {
        if (op.operandCount() > 0) {
            return anyOperand(op) && !op.has(Trait.CONVERGENT) && !comparesIdWithLimit(op);
        }
        return switch (op.name()) {
            case GpuOps.THREAD_ID, GpuOps.GLOBAL_ID -> threadsAlong(op) > 1;
            case GpuOps.LANE_ID,
                    GpuOps.SUBGROUP_ID,
                    "nvvm.read.ptx.sreg.tid.x",
                    "nvvm.read.ptx.sreg.tid.y",
                    "nvvm.read.ptx.sreg.tid.z",
                    "nvvm.read.ptx.sreg.laneid",
                    "rocdl.workitem.id.x",
                    "rocdl.workitem.id.y",
                    "rocdl.workitem.id.z" -> true;
            default -> false;
        };
    }

    private static long threadsAlong(Operation id) {
        int[] sizes = Kernels.known(id, Kernels.Extent.BLOCK);
        Dimension axis = AxisQueryOp.cast(id).dimension();
        long most = sizes == null ? Kernels.MAX_BLOCK_THREADS : sizes[axis.ordinal()];
        return id.attribute("upper_bound") instanceof IntegerAttr bound ? Math.min(most, bound.value()) : most;
    }

    /** Whether it compares the id with a number that no id reaches, which gives all threads one answer. */
    private static boolean comparesIdWithLimit(Operation op) {
        if (!op.is("arith.cmpi")) {
            return false;
        }
        Operation id = op.operand(0).definedBy(GpuOps.THREAD_ID);
        IntegerAttr limit = op.operand(1).constantInteger();
        return id != null && limit != null && limit.value() >= threadsAlong(id);
    }

    /** Takes note of a region's arguments, and says whether threads differ in how often they run it. */
    boolean enter(Operation op, int regionIndex) {
        Region region = op.region(regionIndex);
        switch (op.name()) {
            case "scf.if", "scf.index_switch", "affine.if" -> {
                return anyOperand(op);
            }
            case "scf.for" -> {
                if (holds(op.operand(0)) || holds(op.operand(2))) {
                    dependent.add(region.entry().argument(0));
                }
                pass(op, 3, region.entry().arguments(), 1);
                return tripsDiffer(op.operand(0), op.operand(1), op.operand(2));
            }
            case "scf.while" -> {
                Operation condition = op.region(0).entry().terminator();
                pass(
                        regionIndex == 0 ? op : condition,
                        regionIndex,
                        region.entry().arguments(),
                        0);
                return regionIndex == 1 && holds(condition.operand(0));
            }
            default -> {
                return false;
            }
        }
    }

    private boolean tripsDiffer(Value lower, Value upper, Value step) {
        if (!holds(lower)) {
            return holds(upper) || holds(step);
        }
        // Two bounds may move together, and threads that stride over a multiple of the stride have equal shares.
        IntegerAttr end = upper.constantInteger();
        IntegerAttr stride = step.constantInteger();
        return !holds(upper)
                && (end == null || (stride != null && stride.value() > 0 && end.value() % stride.value() != 0));
    }

    /** Takes note of the results of an operation whose regions have been followed. */
    void leave(Operation op, boolean divided) {
        if (divided) {
            addResults(op);
        } else if (op.is("scf.while")) {
            pass(op.region(0).entry().terminator(), 1, op.results(), 0);
        } else if (op.resultCount() > 0) {
            for (Region region : op.regions()) {
                Operation last = region.hasOneBlock() ? region.entry().last() : null;
                if (last != null && (last.is("scf.yield") || last.is("affine.yield"))) {
                    pass(last, 0, op.results(), 0);
                }
            }
        }
    }

    private void pass(Operation sender, int firstOperand, List<Value> targets, int firstTarget) {
        for (int i = 0; firstOperand + i < sender.operandCount() && firstTarget + i < targets.size(); i++) {
            if (holds(sender.operand(firstOperand + i))) {
                dependent.add(targets.get(firstTarget + i));
            }
        }
    }

    private boolean anyOperand(Operation op) {
        for (int i = 0; i < op.operandCount(); i++) {
            if (holds(op.operand(i))) {
                return true;
            }
        }
        return false;
    }

    private void addResults(Operation op) {
        for (int i = 0; i < op.resultCount(); i++) {
            dependent.add(op.result(i));
        }
    }
}
