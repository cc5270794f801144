package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.NvvmTargetAttr;

/** The rules for targets. */
final class TargetChecks {
    private TargetChecks() {}

    static void verifyTarget(NvvmTargetAttr target) {
        if (target.triple().isEmpty() || target.chip().isEmpty()) {
            throw new IllegalArgumentException("a target's triple and chip cannot be empty");
        }
    }
}
