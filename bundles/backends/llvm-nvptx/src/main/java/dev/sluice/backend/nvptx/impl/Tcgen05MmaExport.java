package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.nvvm.CtaGroupKind;
import dev.sluice.dialect.nvvm.MmaBlockScaleKind;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.Tcgen05MmaBlockScale;
import dev.sluice.dialect.nvvm.Tcgen05MmaBlockScaleOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaCollectorBBuffer;
import dev.sluice.dialect.nvvm.Tcgen05MmaCollectorOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaKind;
import dev.sluice.dialect.nvvm.Tcgen05MmaOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaSpBlockScaleOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaSpOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaWsOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaWsSpOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import org.jspecify.annotations.Nullable;

/** The matrix products on tensor memory. An intrinsic takes the operation's operands in their order, and then numbers. */
final class Tcgen05MmaExport {
    private static final int MAX_SCALE = 15;

    private Tcgen05MmaExport() {}

    /** False if the operation is none of these. */
    static boolean export(Operation op, Instructions out) {
        Intrinsic intrinsic =
                switch (op.name()) {
                    case NvvmOps.TCGEN05_MMA -> {
                        Tcgen05MmaOp mma = Tcgen05MmaOp.cast(op);
                        Intrinsic stem = scaleD(
                                start(op, out, "tcgen05.mma", Tcgen05MmaOp.SCALE_INPUT_D_GROUP),
                                op,
                                mma.kind(),
                                mma.scaleInputD());
                        yield masked(stem, mma.disableOutputLane(), mma.kind(), mma.ctaGroup(), mma.collectorOp())
                                .partIf(mma.aShift(), "ashift");
                    }
                    case NvvmOps.TCGEN05_MMA_SP -> {
                        Tcgen05MmaSpOp mma = Tcgen05MmaSpOp.cast(op);
                        Intrinsic stem = scaleD(
                                start(op, out, "tcgen05.mma.sp", Tcgen05MmaSpOp.SCALE_INPUT_D_GROUP),
                                op,
                                mma.kind(),
                                mma.scaleInputD());
                        yield masked(stem, mma.disableOutputLane(), mma.kind(), mma.ctaGroup(), mma.collectorOp())
                                .partIf(mma.aShift(), "ashift");
                    }
                    case NvvmOps.TCGEN05_MMA_BLOCK_SCALE -> {
                        Tcgen05MmaBlockScaleOp mma = Tcgen05MmaBlockScaleOp.cast(op);
                        yield blockScaled(
                                start(op, out, "tcgen05.mma", op.operandCount()),
                                mma.kind(),
                                mma.blockScale(),
                                mma.ctaGroup(),
                                mma.collectorOp());
                    }
                    case NvvmOps.TCGEN05_MMA_SP_BLOCK_SCALE -> {
                        Tcgen05MmaSpBlockScaleOp mma = Tcgen05MmaSpBlockScaleOp.cast(op);
                        yield blockScaled(
                                start(op, out, "tcgen05.mma.sp", op.operandCount()),
                                mma.kind(),
                                mma.blockScale(),
                                mma.ctaGroup(),
                                mma.collectorOp());
                    }
                    case NvvmOps.TCGEN05_MMA_WS -> {
                        Tcgen05MmaWsOp mma = Tcgen05MmaWsOp.cast(op);
                        yield buffered(
                                start(op, out, "tcgen05.mma.ws", op.operandCount()),
                                mma.zeroColMask(),
                                mma.kind(),
                                mma.collectorBBuffer(),
                                mma.collectorOp());
                    }
                    case NvvmOps.TCGEN05_MMA_WS_SP -> {
                        Tcgen05MmaWsSpOp mma = Tcgen05MmaWsSpOp.cast(op);
                        yield buffered(
                                start(op, out, "tcgen05.mma.ws.sp", op.operandCount()),
                                mma.zeroColMask(),
                                mma.kind(),
                                mma.collectorBBuffer(),
                                mma.collectorOp());
                    }
                    default -> null;
                };
        return Intrinsic.callIfAny(intrinsic);
    }

    /** Names where A is, and passes the first operands. */
    private static Intrinsic start(Operation op, Instructions out, String stem, int operands) {
        boolean inTensorMemory =
                PointerType.is(op.operand(Tcgen05MmaOp.MATRIX_A_GROUP).type());
        return new Intrinsic(op, out, stem)
                .part(inTensorMemory ? "tensor" : "shared")
                .pass(op.operands(0, operands));
    }

    private static Intrinsic scaleD(Intrinsic stem, Operation op, Tcgen05MmaKind kind, @Nullable Value scale) {
        if (scale != null && kind != Tcgen05MmaKind.F16 && kind != Tcgen05MmaKind.TF32) {
            throw op.error("can scale D only for the kinds 'f16' and 'tf32', not for '" + kind.keyword() + "'");
        }
        return stem.partIf(scale != null, "scale_d").passConstant(scale, "scale", 0, MAX_SCALE);
    }

    private static Intrinsic masked(
            Intrinsic stem,
            @Nullable Value mask,
            Tcgen05MmaKind kind,
            CtaGroupKind group,
            Tcgen05MmaCollectorOp collector) {
        stem.pass(mask).pass(Operand.i32((int) kind.value()));
        // The mask's type depends on the group, which then is a part of the name.
        if (mask != null) {
            stem.part("disable_output_lane").part(Tcgen05Export.group(group));
        } else {
            stem.pass(Operand.i32(Tcgen05Export.blocksIn(group)));
        }
        return stem.pass(Operand.i32((int) collector.value()));
    }

    private static Intrinsic blockScaled(
            Intrinsic stem,
            MmaBlockScaleKind kind,
            Tcgen05MmaBlockScale size,
            CtaGroupKind group,
            Tcgen05MmaCollectorOp collector) {
        return stem.part(kind.keyword())
                .part("block_scale")
                .partIf(size != Tcgen05MmaBlockScale.DEFAULT, size.keyword())
                .pass(Operand.i32(Tcgen05Export.blocksIn(group)))
                .pass(Operand.i32((int) collector.value()));
    }

    private static Intrinsic buffered(
            Intrinsic stem,
            @Nullable Value zeros,
            Tcgen05MmaKind kind,
            Tcgen05MmaCollectorBBuffer buffer,
            Tcgen05MmaCollectorOp collector) {
        return stem.partIf(zeros != null, "zero_col_mask")
                .pass(Operand.i32((int) kind.value()))
                .pass(Operand.i32((int) buffer.value()))
                .pass(Operand.i32((int) collector.value()));
    }
}
