package dev.sluice.dialect.nvgpu.impl;

import dev.sluice.dialect.nvgpu.RcpOp;
import dev.sluice.dialect.nvgpu.RcpRoundingMode;

/** Verifies {@code nvgpu.rcp}. */
final class RcpChecks {
    private RcpChecks() {}

    static void verify(RcpOp op) {
        if (op.rounding() != RcpRoundingMode.APPROX || !op.ftz()) {
            throw op.error("exists only as {rounding = approx, ftz}; for an exact reciprocal, use arith.divf");
        }
    }
}
