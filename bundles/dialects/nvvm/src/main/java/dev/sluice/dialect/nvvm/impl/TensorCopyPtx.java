package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.CtaGroupKind;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.NvvmPrefetchOp;
import dev.sluice.dialect.nvvm.TensorLoadOp;
import dev.sluice.dialect.nvvm.TensorStoreOp;
import dev.sluice.dialect.nvvm.TmaLoadMode;
import dev.sluice.ir.Operation;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The PTX of tensor copies, and of a tensor map's prefetch, that have a predicate. */
final class TensorCopyPtx implements InlinePtx {
    @Override
    public @Nullable Assembly assembly(Operation op) {
        return switch (op.name()) {
            case NvvmOps.PREFETCH -> prefetch(NvvmPrefetchOp.cast(op));
            case NvvmOps.CP_ASYNC_BULK_TENSOR_GLOBAL_SHARED_CTA -> store(TensorStoreOp.cast(op));
            default -> load(TensorLoadOp.cast(op));
        };
    }

    private static @Nullable Assembly prefetch(NvvmPrefetchOp op) {
        return op.predicate() == null ? null : guarded("prefetch.tensormap [$0];", op.operation());
    }

    private static @Nullable Assembly store(TensorStoreOp op) {
        if (op.predicate() == null) {
            return null;
        }
        int rank = op.coordinates().size();
        return guarded(
                "cp.async.bulk.tensor." + rank + "d.global.shared::cta.bulk_group [$0, " + tuple(2, rank, ", ")
                        + " ], [$1];",
                op.operation());
    }

    private static @Nullable Assembly load(TensorLoadOp op) {
        if (op.predicate() == null) {
            return null;
        }
        Operation load = op.operation();
        int rank = op.coordinates().size();
        String modifiers = "";
        String operands =
                "[$0], [$1, " + tuple(2, rank, ",") + " ], [$" + load.operandGroupStart(TensorLoadOp.MBAR_GROUP) + "]";
        if (op.mode() == TmaLoadMode.IM2COL) {
            modifiers += ".im2col";
            operands += ","
                    + tuple(
                            load.operandGroupStart(TensorLoadOp.IM2COL_OFFSETS_GROUP),
                            op.im2colOffsets().size(),
                            ",");
        }
        if (op.multicastMask() != null) {
            modifiers += ".multicast::cluster";
            operands += ", $" + load.operandGroupStart(TensorLoadOp.MULTICAST_MASK_GROUP);
        }
        if (op.group() == CtaGroupKind.CTA_2) {
            modifiers += ".cta_group::2";
        }
        if (op.l2CacheHint() != null) {
            modifiers += ".L2::cache_hint";
            operands += ", $" + load.operandGroupStart(TensorLoadOp.L2CACHE_HINT_GROUP);
        }
        return guarded(
                "cp.async.bulk.tensor." + rank + "d.shared::cluster.global.mbarrier::complete_tx::bytes" + modifiers
                        + " " + operands + ";",
                load);
    }

    /** Reads the operands in their order. The last is the predicate. */
    private static Assembly guarded(String text, Operation op) {
        int last = op.operandCount() - 1;
        return new Assembly(text).read(op.operands(0, last)).onlyIf(op.operand(last));
    }

    private static String tuple(int first, int count, String separator) {
        StringJoiner text = new StringJoiner(separator, "{", "}");
        for (int i = 0; i < count; i++) {
            text.add("$" + (first + i));
        }
        return text.toString();
    }
}
