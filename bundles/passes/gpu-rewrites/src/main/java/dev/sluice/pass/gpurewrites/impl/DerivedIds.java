package dev.sluice.pass.gpurewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.gpu.AxisQueryOp;
import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.SubgroupSize;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.transform.convert.Conversion;

/** Positions and counts that follow from those which the hardware has. */
final class DerivedIds {
    private DerivedIds() {}

    static boolean globalId(Operation op, Conversion conversion) {
        Dimension axis = AxisQueryOp.cast(op).dimension();
        GpuBuilder gpu = new GpuBuilder(conversion);
        ArithBuilder arith = new ArithBuilder(conversion);
        Value firstOfBlock = arith.muli(gpu.blockId(axis), gpu.blockDim(axis));
        conversion.replace(op, arith.addi(gpu.threadId(axis), firstOfBlock));
        return true;
    }

    static boolean countSubgroups(Operation op, Conversion conversion) {
        int lanes = SubgroupSize.of(op, conversion.settings());
        if (lanes == 0) {
            return conversion.decline(Workgroup.UNKNOWN_SUBGROUP_SIZE);
        }
        Workgroup workgroup = new Workgroup(op, conversion, lanes);
        Value answer = op.is(GpuOps.SUBGROUP_ID) ? workgroup.subgroup() : workgroup.subgroupCount();
        conversion.replace(op, workgroup.toIndex(answer));
        return true;
    }
}
