package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.DppOp;
import dev.sluice.dialect.amdgpu.ExtPackedFp8Op;
import dev.sluice.dialect.amdgpu.GatherToLdsOp;
import dev.sluice.dialect.amdgpu.MatrixInstructions;
import dev.sluice.dialect.amdgpu.MemoryCounterWaitOp;
import dev.sluice.dialect.amdgpu.MfmaOp;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.PackedScaledTruncOp;
import dev.sluice.dialect.amdgpu.RawBufferWriteOp;
import dev.sluice.dialect.amdgpu.ScaledExtPackedOp;
import dev.sluice.dialect.amdgpu.WmmaOp;
import dev.sluice.dialect.rocdl.MfmaRow;
import dev.sluice.ir.OpView;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The features that operations need for their shapes, types and attributes. Null means none. */
final class Features {
    private static final String NOWHERE = "nowhere";
    private static final List<String> OF_MFMAS =
            List.of("mfma", "mfma-gfx908", "mfma-gfx90a", "mfma-gfx942", "mfma-fp8", "mfma-xf32", "mfma-gfx950");

    private Features() {}

    static @Nullable String atomicAdd(RawBufferWriteOp add) {
        FloatFormat format = Numbers.format(add.value().type());
        return format == FloatFormat.F16 ? "atomic-add-v2f16" : format == FloatFormat.BF16 ? "atomic-add-v2bf16" : null;
    }

    static String atomicMax(RawBufferWriteOp max) {
        return Numbers.format(max.value().type()) == FloatFormat.F64 ? "atomic-max-f64" : "atomic-max-f32";
    }

    static @Nullable String gatherWidth(GatherToLdsOp gather) {
        return Numbers.bits(gather.transferType()) > Integer.SIZE ? "wide-load-to-lds" : null;
    }

    static @Nullable String widen(ExtPackedFp8Op op) {
        boolean beyondWord = op.res().type() instanceof VectorType && op.index() > 1;
        return beyondWord ? NOWHERE : encoding(op.source().type());
    }

    static @Nullable String narrow(OpView view) {
        return encoding(view.operation().result().type());
    }

    static @Nullable String scaledWiden(ScaledExtPackedOp op) {
        return pairInWord(op.source().type(), op.index());
    }

    static @Nullable String scaledNarrow(PackedScaledTruncOp op) {
        return pairInWord(op.res().type(), op.index());
    }

    private static @Nullable String pairInWord(Type packed, int pair) {
        return 2 * pair * packed.elementOrSelf().width() < Integer.SIZE ? null : NOWHERE;
    }

    private static @Nullable String encoding(Type type) {
        FloatFormat format = Numbers.format(type);
        if (format == FloatFormat.F8E4M3FNUZ || format == FloatFormat.F8E5M2FNUZ) {
            return "fp8-fnuz";
        }
        return Numbers.isNarrowFloat(type) ? "fp8-ocp" : null;
    }

    static @Nullable String dppPattern(DppOp dpp) {
        return switch (dpp.kind()) {
            case WAVE_SHL, WAVE_SHR, WAVE_ROR, WAVE_ROL, ROW_BCAST_15, ROW_BCAST_31 -> "dpp-wavefront";
            default -> null;
        };
    }

    static @Nullable String exportCounter(MemoryCounterWaitOp wait) {
        return wait.exp() == null ? null : "waits-for-exports";
    }

    static @Nullable String tensorCounter(MemoryCounterWaitOp wait) {
        return wait.tensor() == null ? null : "tensor-dma";
    }

    static String mfmaRow(OpView view) {
        MfmaRow row = MatrixInstructions.mfma(view.operation());
        if (row != null) {
            for (String feature : OF_MFMAS) {
                if (row.kind().definition().isSatisfied(view.operation(), feature::equals)) {
                    return feature;
                }
            }
        }
        return NOWHERE;
    }

    static @Nullable String factorEncoding(OpView view) {
        String first = encoding(view.operation().operand(0).type());
        return Objects.equals(first, encoding(view.operation().operand(1).type())) ? first : NOWHERE;
    }

    static @Nullable String negation(MfmaOp mfma) {
        return mfma.negateA() || mfma.negateB() || mfma.negateC() ? "mfma-gfx942" : null;
    }

    static String wmma(WmmaOp wmma) {
        if (MatrixInstructions.wmma(wmma) == null) {
            return NOWHERE;
        }
        // On gfx11 each lane holds a whole row of a factor.
        if (Numbers.count(wmma.sourceA().type()) == 16 && wmma.k() == 16) {
            return "wmma-gfx11";
        }
        if (wmma.subwordOffset() != 0) {
            return NOWHERE;
        }
        return MatrixInstructions.isWide(wmma) ? "wmma-gfx1250" : "wmma-gfx12";
    }
}
