package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.NvvmTargetAttr;
import dev.sluice.dialect.nvvm.PtxVersion;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Records the version of PTX in the target while the operations that need it can still be seen. */
final class PtxSelection {
    private PtxSelection() {}

    static void run(PassRun run) {
        Operation module = run.op();
        DialectAttr current = Targets.current(module);
        if (current == null || !NvvmTargetAttr.is(current)) {
            run.unchanged();
            return;
        }
        NvvmTargetAttr target = NvvmTargetAttr.cast(current);
        int version = PtxVersion.of(module, target);
        if (version <= PtxVersion.lowest(NvidiaChip.of(module))) {
            run.unchanged();
            return;
        }
        List<Attribute> targets =
                new ArrayList<>(((ArrayAttr) Objects.requireNonNull(module.slot(GpuModuleOp.TARGETS_SLOT))).elements());
        targets.set(
                targets.size() - 1,
                NvvmTargetAttr.of(
                        run.context(),
                        target.o(),
                        target.triple(),
                        target.chip(),
                        PtxVersion.features(target, version),
                        target.flags(),
                        target.link(),
                        target.verifyTarget()));
        module.setSlot(GpuModuleOp.TARGETS_SLOT, ArrayAttr.of(run.context(), targets));
    }
}
