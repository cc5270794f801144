package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.nvvm.PlaceRegisterOp;

/** The rules for reading special registers. */
final class RegisterChecks {
    private RegisterChecks() {}

    static void verifyRange(PlaceRegisterOp read) {
        ConstantRangeAttr range = read.range();
        // LLVM spells the empty range with two zeros and the full one with all ones, and has no other equal bounds.
        if (range != null
                && range.lower() == range.upper()
                && !range.lower().isZero()
                && !range.lower().isAllOnes()) {
            throw read.error("has a range whose bounds are equal; the upper bound is one past the last value");
        }
    }
}
