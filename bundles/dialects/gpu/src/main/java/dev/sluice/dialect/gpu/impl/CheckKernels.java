package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassRun;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code gpu-check-kernels}: one walk over a kernel that knows, at each operation, which threads come there. */
final class CheckKernels {
    static final PassDefinition DEFINITION = PassDefinition.named("gpu-check-kernels")
            .summary(
                    "Warns at barriers that only some threads reach, and rejects accesses that are always out of bounds")
            .anchor(GpuOps.MODULE)
            .running(CheckKernels::run);

    private final PassRun run;
    private final ThreadDependence dependence = new ThreadDependence();

    private CheckKernels(PassRun run) {
        this.run = run;
    }

    private static void run(PassRun run) {
        run.unchanged();
        for (Operation function : run.op().region(0).entry()) {
            if (Kernels.isKernel(function) && function.regionCount() == 1) {
                new CheckKernels(run).visit(function.region(0), null, true);
            }
        }
    }

    /**
     * Checks a region.
     *
     * @param divider the operation that lets only some threads in, if there is one
     * @param certain whether every launch runs the region
     */
    private void visit(Region region, @Nullable Operation divider, boolean certain) {
        if (divider != null || region.hasOneBlock() || mayLoop(region)) {
            for (Block block = region.first(); block != null; block = block.next()) {
                visit(block, divider, certain && block.isEntry());
            }
            return;
        }
        Map<Block, Operation> dividers = new HashMap<>();
        for (Block block : region) {
            Operation own = dividerOf(block, dividers);
            if (own != null) {
                dividers.put(block, own);
            }
            visit(block, own, certain && block.isEntry());
        }
    }

    // Threads that leave a loop at different times still all come to its exit.
    private static boolean mayLoop(Region region) {
        Set<Block> seen = new HashSet<>();
        for (Block block : region) {
            seen.add(block);
            for (int i = 0; i < block.successorCount(); i++) {
                if (seen.contains(block.successor(i))) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable Operation dividerOf(Block block, Map<Block, Operation> earlier) {
        Edge edge = block.singleEdge();
        if (edge == null) {
            return null;
        }
        Operation branch = edge.owner();
        boolean divides =
                branch.successorCount() > 1 && branch.operandCount() > 0 && dependence.holds(branch.operand(0));
        return divides ? branch : earlier.get(branch.block());
    }

    private void visit(Block block, @Nullable Operation divider, boolean certain) {
        for (Operation op = block.first(); op != null; op = op.next()) {
            if (certain) {
                ConstantIndices.check(op);
            }
            if (op.regionCount() > 0) {
                visitRegions(op, divider, certain);
            } else if (divider != null && op.is(GpuOps.BARRIER)) {
                run.warn(Diagnostic.warning(
                                op.location(),
                                "this barrier is under a thread-dependent condition; "
                                        + "unless all threads of the workgroup reach it, the kernel may hang")
                        .withNote(divider.location(), "threads may part ways here"));
            } else {
                dependence.follow(op);
            }
        }
    }

    private void visitRegions(Operation op, @Nullable Operation divider, boolean certain) {
        boolean divides = false;
        for (int i = 0; i < op.regionCount(); i++) {
            divides = dependence.enter(op, i);
            visit(op.region(i), divides ? op : divider, certain && alwaysRunsBody(op));
        }
        dependence.leave(op, divides);
    }

    private static boolean alwaysRunsBody(Operation op) {
        if (!op.is("scf.for")) {
            return op.is("scf.execute_region") || op.is("memref.alloca_scope");
        }
        IntegerAttr lower = op.operand(0).constantInteger();
        IntegerAttr upper = op.operand(1).constantInteger();
        return lower != null && upper != null && lower.value() >= 0 && lower.value() < upper.value();
    }
}
