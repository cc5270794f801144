package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.NvvmTargetAttr;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;

/** Checks targets, and that operations exist on their module's chip. */
final class TargetChecks {
    private TargetChecks() {}

    static void verifyTarget(NvvmTargetAttr target) {
        if (target.triple().isEmpty() || target.chip().isEmpty()) {
            throw new IllegalArgumentException("a target's triple and chip cannot be empty");
        }
    }

    static void verifyChip(OpView view) {
        String feature = view.operation().kind().data("requires");
        if (feature != null) {
            require(view.operation(), NvidiaChip.Feature.named(feature));
        }
    }

    static void require(Operation op, NvidiaChip.Feature feature) {
        DialectAttr target = Targets.current(op, "nvvm");
        if (target == null || !NvvmTargetAttr.cast(target).verifyTarget()) {
            return;
        }
        NvidiaChip chip = NvidiaChip.find(Targets.chip(target));
        if (chip != null && !chip.has(feature)) {
            throw op.error("needs " + feature.chips() + ", but its module is for " + chip);
        }
    }
}
