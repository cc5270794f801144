package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.nvvm.DotAccumulate2WayOp;
import dev.sluice.dialect.nvvm.DotAccumulate4WayOp;
import dev.sluice.dialect.nvvm.DotAccumulateType;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.PermuteMode;
import dev.sluice.dialect.nvvm.PmeventOp;
import dev.sluice.dialect.nvvm.PrmtOp;
import dev.sluice.ir.Operation;
import java.util.Objects;

/** Byte permutations, dot products and profiler events. */
final class ScalarExport {
    private ScalarExport() {}

    static boolean export(Operation op, Instructions out) {
        switch (op.name()) {
            case NvvmOps.PRMT -> {
                PermuteMode mode = PrmtOp.cast(op).mode();
                new Intrinsic(op, out, "prmt")
                        .partIf(mode != PermuteMode.DEFAULT, mode.keyword())
                        .passOperands()
                        .call();
            }
            case NvvmOps.DOT_ACCUMULATE_4WAY -> {
                DotAccumulate4WayOp dot = DotAccumulate4WayOp.cast(op);
                dot(op, out, "idp4a", dot.aType(), dot.bType()).pass(dot.c()).call();
            }
            case NvvmOps.DOT_ACCUMULATE_2WAY -> {
                DotAccumulate2WayOp dot = DotAccumulate2WayOp.cast(op);
                dot(op, out, "idp2a", dot.aType(), dot.bType())
                        .passFlag(dot.bHi())
                        .pass(dot.c())
                        .call();
            }
            case NvvmOps.PMEVENT -> {
                PmeventOp event = PmeventOp.cast(op);
                Integer id = event.eventId();
                int mask = id != null ? 1 << id : Objects.requireNonNull(event.maskedEventId());
                new Intrinsic(op, out, "pm.event.mask")
                        .pass(new Operand("i16", Short.toString((short) mask)))
                        .call();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private static Intrinsic dot(
            Operation op, Instructions out, String stem, DotAccumulateType a, DotAccumulateType b) {
        return new Intrinsic(op, out, stem)
                .part(a == DotAccumulateType.SIGNED ? "s" : "u")
                .part(b == DotAccumulateType.SIGNED ? "s" : "u")
                .passAs(op.operand(0), "i32")
                .passAs(op.operand(1), "i32");
    }
}
