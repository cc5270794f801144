package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.dialect.nvvm.FpRoundingMode;
import dev.sluice.dialect.nvvm.FpRoundingModeAttr;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.SaturationMode;
import dev.sluice.dialect.nvvm.SaturationModeAttr;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.TypeAttr;
import java.util.Locale;
import java.util.Objects;

/** Conversions between float types. LLVM passes a pair of narrow floats as an i16. */
final class ConvertExport {
    private static final String PAIR = "i16";
    private static final String POWERS = "ue8m0";

    private ConvertExport() {}

    static boolean export(Operation op, Instructions out) {
        switch (op.name()) {
            case NvvmOps.CONVERT_FLOAT_TO_TF32 ->
                rounded(op, out, "f2tf32").passOperands().call();
            case NvvmOps.CONVERT_F32X2_TO_F16X2 ->
                rounded(op, out, "ff2f16x2").passOperands().call();
            case NvvmOps.CONVERT_F32X2_TO_BF16X2 ->
                rounded(op, out, "ff2bf16x2").passOperands().call();
            case NvvmOps.CONVERT_F32X2_TO_F8X2 -> {
                String type = narrow(op, "dstTy");
                String stem = "ff.to." + type + "x2";
                // For these two types saturation is implied, and so not named.
                Intrinsic call = type.equals(POWERS) ? rounded(op, out, stem) : relu(op, out, stem + ".rn");
                call.passOperands().callAndCast(PAIR, "bitcast");
            }
            case NvvmOps.CONVERT_F32X2_TO_F6X2, NvvmOps.CONVERT_F32X2_TO_F4X2 ->
                relu(op, out, "ff.to." + narrow(op, "dstTy") + "x2.rn")
                        .part("satfinite")
                        .passOperands()
                        .callAndCast(PAIR, op.is(NvvmOps.CONVERT_F32X2_TO_F4X2) ? "trunc" : "bitcast");
            case NvvmOps.CONVERT_F16X2_TO_F8X2 ->
                relu(op, out, "f16x2.to." + narrow(op, "dstTy") + "x2.rn")
                        .passOperands()
                        .callAndCast(PAIR, "bitcast");
            case NvvmOps.CONVERT_BF16X2_TO_F8X2 ->
                rounded(op, out, "bf16x2.to.ue8m0x2").passOperands().callAndCast(PAIR, "bitcast");
            case NvvmOps.CONVERT_F32X4_TO_F8X4, NvvmOps.CONVERT_F32X4_TO_F6X4, NvvmOps.CONVERT_F32X4_TO_F4X4 ->
                relu(op, out, "f32x4.to." + narrow(op, "dstTy") + "x4.rs")
                        .part("satfinite")
                        .passOperands()
                        .call();
            case NvvmOps.CONVERT_F8X2_TO_F16X2, NvvmOps.CONVERT_F6X2_TO_F16X2 ->
                widened(op, out).passAs(op.operand(0), PAIR).call();
            case NvvmOps.CONVERT_F4X2_TO_F16X2 ->
                widened(op, out)
                        .pass(out.compute(PAIR, "zext " + out.operand(op.operand(0)) + " to " + PAIR))
                        .call();
            case NvvmOps.CONVERT_F8X2_TO_BF16X2 ->
                new Intrinsic(op, out, "ue8m0x2.to.bf16x2")
                        .passAs(op.operand(0), PAIR)
                        .call();
            default -> {
                return false;
            }
        }
        return true;
    }

    private static Intrinsic widened(Operation op, Instructions out) {
        return relu(op, out, narrow(op, "srcType") + "x2.to.f16x2.rn");
    }

    private static Intrinsic rounded(Operation op, Instructions out, String stem) {
        FpRoundingMode rounding = FpRoundingModeAttr.cast(Objects.requireNonNull(op.attribute("rnd")))
                .value();
        SaturationMode saturation = SaturationModeAttr.cast(Objects.requireNonNull(op.attribute("sat")))
                .value();
        return relu(op, out, stem + "." + rounding.keyword())
                .partIf(saturation == SaturationMode.SATFINITE, "satfinite");
    }

    private static Intrinsic relu(Operation op, Instructions out, String stem) {
        boolean relu =
                op.kind().slotOf("relu") >= 0 && op.attribute("relu") instanceof IntegerAttr flag && flag.value() != 0;
        return new Intrinsic(op, out, stem).partIf(relu, "relu");
    }

    /** PTX's name of the type in an attribute: {@code e4m3} for f8E4M3FN. */
    private static String narrow(Operation op, String attribute) {
        String type = ((TypeAttr) Objects.requireNonNull(op.attribute(attribute)))
                .value()
                .toString();
        return type.equals("f8E8M0FNU")
                ? POWERS
                : type.substring("f8".length(), "f8E4M3".length()).toLowerCase(Locale.ROOT);
    }
}
