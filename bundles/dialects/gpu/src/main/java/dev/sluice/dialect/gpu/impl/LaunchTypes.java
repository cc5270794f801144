package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.LaunchFuncOp;
import dev.sluice.dialect.gpu.LaunchOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.transform.interfaces.RelatesTypes;

/** A launch's positions and sizes are indices, and its operands have the types of the kernel's arguments. */
final class LaunchTypes implements RelatesTypes {
    private static final int POSITIONS_AND_SIZES = 12;
    private static final int WITH_CLUSTERS = 18;

    @Override
    public void relate(Operation op, TypeRelations relations) {
        if (op.is(GpuOps.LAUNCH_FUNC)) {
            relateToKernel(LaunchFuncOp.cast(op), relations);
        } else if (!op.region(0).isEmpty()) {
            Block entry = op.region(0).entry();
            int count = LaunchOp.cast(op).clusterSizeX() == null ? POSITIONS_AND_SIZES : WITH_CLUSTERS;
            for (int i = 0; i < Math.min(count, entry.argumentCount()); i++) {
                relations.is(entry.argument(i), op.context().types().index());
            }
        }
    }

    private static void relateToKernel(LaunchFuncOp launch, TypeRelations relations) {
        Operation kernel = relations.symbols().lookup(launch.operation(), launch.kernel());
        // A kernel that is already lowered takes other types than its launch passes.
        if (kernel != null && GpuFuncOp.is(kernel) && !kernel.region(0).isEmpty()) {
            Block entry = kernel.region(0).entry();
            for (int i = 0; i < Math.min(launch.kernelOperands().size(), entry.argumentCount()); i++) {
                relations.same(launch.kernelOperands().get(i), entry.argument(i));
            }
        }
    }
}
