package dev.sluice.pass.gpurewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.ShuffleMode;
import dev.sluice.dialect.gpu.SubgroupReduceOp;
import dev.sluice.dialect.gpu.SubgroupSize;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.transform.convert.Conversion;

/** Turns {@code gpu.subgroup_reduce} into shuffles. */
final class SubgroupReduction {
    private SubgroupReduction() {}

    static boolean lower(Operation op, Conversion conversion) {
        int lanes = SubgroupSize.of(op, conversion.settings());
        String obstacle = LaneTree.obstacle(op, lanes);
        if (obstacle != null) {
            return conversion.decline(obstacle);
        }
        SubgroupReduceOp reduce = SubgroupReduceOp.cast(op);
        Integer size = reduce.clusterSize();
        int stride = reduce.clusterStride();
        long reach = size == null ? lanes : Integer.toUnsignedLong(size) * Integer.toUnsignedLong(stride);
        if (reach > lanes) {
            return conversion.decline("a cluster reaches over " + reach + " lanes, and a subgroup has " + lanes);
        }
        Workgroup workgroup = new Workgroup(op, conversion, lanes);
        Value width = workgroup.width();
        int span = Math.min((int) reach, workgroup.mostLanes());
        Value total = new LaneTree(op, conversion, workgroup).reduce(reduce.value(), width, stride, span);
        if (!LaneTree.isComplete(width, span)) {
            int withinCluster = (int) reach - stride;
            Value lowest = new ArithBuilder(conversion)
                    .andi(workgroup.thread(), workgroup.constant(lanes - 1 - withinCluster));
            total = new GpuBuilder(conversion)
                    .shuffle(total, lowest, width, ShuffleMode.IDX)
                    .shuffleResult();
        }
        conversion.replace(op, total);
        return true;
    }
}
