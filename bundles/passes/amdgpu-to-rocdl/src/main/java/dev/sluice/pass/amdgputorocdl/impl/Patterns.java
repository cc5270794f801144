package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.AmdgpuOps;
import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.DppOp;
import dev.sluice.dialect.amdgpu.ExtPackedFp8Op;
import dev.sluice.dialect.amdgpu.FatRawBufferCastOp;
import dev.sluice.dialect.amdgpu.GatherToLdsOp;
import dev.sluice.dialect.amdgpu.MemoryCounterWaitOp;
import dev.sluice.dialect.amdgpu.PackedScaledTruncOp;
import dev.sluice.dialect.amdgpu.PackedStochRoundFp8Op;
import dev.sluice.dialect.amdgpu.PackedTrunc2xFp8Op;
import dev.sluice.dialect.amdgpu.PermlaneSwapOp;
import dev.sluice.dialect.amdgpu.RawBufferAtomicCmpswapOp;
import dev.sluice.dialect.amdgpu.RawBufferLoadOp;
import dev.sluice.dialect.amdgpu.RawBufferWriteOp;
import dev.sluice.dialect.amdgpu.ScaledExtPackedMatrixOp;
import dev.sluice.dialect.amdgpu.ScaledExtPackedOp;
import dev.sluice.dialect.amdgpu.ScaledWmmaOp;
import dev.sluice.dialect.amdgpu.SchedBarrierOp;
import dev.sluice.dialect.amdgpu.SwizzleBitModeOp;
import dev.sluice.dialect.amdgpu.TransposeLoadOp;
import dev.sluice.dialect.amdgpu.WmmaOp;
import dev.sluice.ir.Operation;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import dev.sluice.transform.convert.Setting;
import java.util.List;

/** Hands each operation but those of tensor DMA to its lowering, with the chip that it is lowered for. */
final class Patterns implements ConversionPattern {
    static final List<String> OPS = List.of(
            AmdgpuOps.FAT_RAW_BUFFER_CAST,
            AmdgpuOps.RAW_BUFFER_LOAD,
            AmdgpuOps.RAW_BUFFER_STORE,
            AmdgpuOps.RAW_BUFFER_ATOMIC_FADD,
            AmdgpuOps.RAW_BUFFER_ATOMIC_FMAX,
            AmdgpuOps.RAW_BUFFER_ATOMIC_SMAX,
            AmdgpuOps.RAW_BUFFER_ATOMIC_UMIN,
            AmdgpuOps.RAW_BUFFER_ATOMIC_CMPSWAP,
            AmdgpuOps.GATHER_TO_LDS,
            AmdgpuOps.TRANSPOSE_LOAD,
            AmdgpuOps.LDS_BARRIER,
            AmdgpuOps.SCHED_BARRIER,
            AmdgpuOps.MEMORY_COUNTER_WAIT,
            AmdgpuOps.DPP,
            AmdgpuOps.SWIZZLE_BITMODE,
            AmdgpuOps.PERMLANE_SWAP,
            AmdgpuOps.EXT_PACKED_FP8,
            AmdgpuOps.PACKED_TRUNC_2XFP8,
            AmdgpuOps.PACKED_STOCH_ROUND_FP8,
            AmdgpuOps.SCALED_EXT_PACKED,
            AmdgpuOps.PACKED_SCALED_TRUNC,
            AmdgpuOps.SCALED_EXT_PACKED_MATRIX,
            AmdgpuOps.MFMA,
            AmdgpuOps.SPARSE_MFMA,
            AmdgpuOps.SCALED_MFMA,
            AmdgpuOps.WMMA,
            AmdgpuOps.SCALED_WMMA);

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        Chipset chip = Chipset.at(op, conversion.settings().get(Setting.CHIP));
        return switch (op.name()) {
            case AmdgpuOps.FAT_RAW_BUFFER_CAST ->
                BufferDescriptors.lowerCast(FatRawBufferCastOp.cast(op), conversion, chip);
            case AmdgpuOps.RAW_BUFFER_LOAD -> RawBuffers.load(RawBufferLoadOp.cast(op), conversion, chip);
            case AmdgpuOps.RAW_BUFFER_ATOMIC_CMPSWAP ->
                RawBuffers.swap(RawBufferAtomicCmpswapOp.cast(op), conversion, chip);
            case AmdgpuOps.GATHER_TO_LDS -> WorkgroupTransfers.gather(GatherToLdsOp.cast(op), conversion, chip);
            case AmdgpuOps.TRANSPOSE_LOAD ->
                WorkgroupTransfers.transposeLoad(TransposeLoadOp.cast(op), conversion, chip);
            case AmdgpuOps.LDS_BARRIER -> Synchronization.ldsBarrier(op, conversion, chip);
            case AmdgpuOps.SCHED_BARRIER -> Synchronization.schedBarrier(SchedBarrierOp.cast(op), conversion);
            case AmdgpuOps.MEMORY_COUNTER_WAIT ->
                Synchronization.counterWait(MemoryCounterWaitOp.cast(op), conversion, chip);
            case AmdgpuOps.DPP -> LaneExchanges.dpp(DppOp.cast(op), conversion);
            case AmdgpuOps.SWIZZLE_BITMODE -> LaneExchanges.swizzle(SwizzleBitModeOp.cast(op), conversion);
            case AmdgpuOps.PERMLANE_SWAP -> LaneExchanges.swapRows(PermlaneSwapOp.cast(op), conversion, chip);
            case AmdgpuOps.EXT_PACKED_FP8 -> new FloatConversions(conversion, chip).widen(ExtPackedFp8Op.cast(op));
            case AmdgpuOps.PACKED_TRUNC_2XFP8 ->
                new FloatConversions(conversion, chip).narrow(PackedTrunc2xFp8Op.cast(op));
            case AmdgpuOps.PACKED_STOCH_ROUND_FP8 ->
                new FloatConversions(conversion, chip).narrowAtRandom(PackedStochRoundFp8Op.cast(op));
            case AmdgpuOps.SCALED_EXT_PACKED ->
                new FloatConversions(conversion, chip).widenScaled(ScaledExtPackedOp.cast(op));
            case AmdgpuOps.PACKED_SCALED_TRUNC ->
                new FloatConversions(conversion, chip).narrowScaled(PackedScaledTruncOp.cast(op));
            case AmdgpuOps.SCALED_EXT_PACKED_MATRIX ->
                new FloatConversions(conversion, chip).widenMatrix(ScaledExtPackedMatrixOp.cast(op));
            case AmdgpuOps.MFMA, AmdgpuOps.SPARSE_MFMA, AmdgpuOps.SCALED_MFMA -> Mfmas.lower(op, conversion, chip);
            case AmdgpuOps.WMMA -> Wmmas.lower(WmmaOp.cast(op), conversion, chip);
            case AmdgpuOps.SCALED_WMMA -> Wmmas.lowerScaled(ScaledWmmaOp.cast(op), conversion, chip);
            default -> RawBuffers.write(RawBufferWriteOp.cast(op), conversion, chip);
        };
    }
}
