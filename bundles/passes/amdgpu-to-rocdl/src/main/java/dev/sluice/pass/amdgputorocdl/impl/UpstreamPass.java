package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.AmdgpuOps;
import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.memref.ExtractStridedMetadataOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.pass.Pass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@code convert-amdgpu-to-rocdl}: the lowering, and what mlir-opt's pass does besides, so that both give the same. */
final class UpstreamPass {
    private static final Lowering BESIDES = Lowering.named("amdgpu-as-upstream")
            .takesOps(AmdgpuOps.EXT_PACKED_FP8, MemrefOps.EXTRACT_STRIDED_METADATA)
            .gives("llvm", "arith")
            .rules(rules -> rules.add(AmdgpuOps.EXT_PACKED_FP8, UpstreamPass::keepForeignFloats)
                    .add(
                            MemrefOps.EXTRACT_STRIDED_METADATA,
                            (op, conversion) ->
                                    Slice.useStaticMetadata(ExtractStridedMetadataOp.cast(op), conversion)));

    private static final List<String> TENSOR_DMA = List.of(
            AmdgpuOps.MAKE_DMA_BASE,
            AmdgpuOps.MAKE_GATHER_DMA_BASE,
            AmdgpuOps.MAKE_DMA_DESCRIPTOR,
            AmdgpuOps.MAKE_GATHER_DMA_DESCRIPTOR,
            AmdgpuOps.TENSOR_LOAD_TO_LDS,
            AmdgpuOps.TENSOR_STORE_FROM_LDS);

    /** The operations that stay, so that each is handled once. */
    private static final class Kept {
        final Set<Operation> ops = new HashSet<>();
    }

    private UpstreamPass() {}

    static Pass of(Lowering lowering, Settings chip) {
        List<String> illegal = new ArrayList<>(Patterns.OPS);
        illegal.addAll(TENSOR_DMA);
        illegal.remove(AmdgpuOps.EXT_PACKED_FP8);
        return LoweringPass.of(BESIDES, lowering)
                .with(chip.with(LlvmSettings.ADDRESS_SPACES, AmdAddressSpaces.INSTANCE))
                .rejecting(illegal.toArray(new String[0]));
    }

    /** Given the other kind of 8-bit floats than the chip's, mlir-opt packs the operand and then leaves the operation. */
    private static boolean keepForeignFloats(Operation op, Conversion conversion) {
        Chipset chip = Chipset.at(op, conversion.settings().get(Setting.CHIP));
        if (!chip.hasFloat8(FloatFormat.F8E5M2) && !chip.hasFloat8(FloatFormat.F8E5M2FNUZ)) {
            throw op.error("cannot be lowered: " + chip.lacks("a chip with 8-bit floats"));
        }
        if (chip.hasFloat8(Numbers.format(op.operand(0).type()))
                || !conversion.scratch(Kept.class, root -> new Kept()).ops.add(op)) {
            return false;
        }
        new FloatConversions(conversion, chip).asWord(op.operand(0), false);
        return true;
    }
}
