package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import java.util.List;
import java.util.Objects;

/** Checks targets, and that operations exist on their module's chip. */
final class TargetChecks {
    static final List<String> ABI_VERSIONS = List.of("400", "500", "600");

    private TargetChecks() {}

    static void verifyTarget(RocdlTargetAttr target) {
        if (target.triple().isEmpty() || target.chip().isEmpty()) {
            throw new IllegalArgumentException("a target's triple and chip cannot be empty");
        }
        if (!ABI_VERSIONS.contains(target.abi())) {
            throw new IllegalArgumentException("a target's abi must be one of " + String.join(", ", ABI_VERSIONS));
        }
    }

    static void verifyChip(OpView view) {
        Operation op = view.operation();
        DialectAttr target = Targets.current(op, "rocdl");
        AmdChip chip = target == null ? null : AmdChip.find(Targets.chip(target));
        AmdChip.Feature feature =
                AmdChip.Feature.named(Objects.requireNonNull(op.kind().data("requires")));
        if (chip != null && !chip.has(feature)) {
            throw op.error("needs " + feature.chips() + ", but its module is for " + chip);
        }
    }
}
