package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import java.util.List;

/** Checks the parameters of a target. */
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
}
