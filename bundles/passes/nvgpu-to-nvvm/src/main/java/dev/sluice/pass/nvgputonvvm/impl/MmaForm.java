package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.nvgpu.MmaSizes;
import dev.sluice.dialect.nvvm.MmaIntOverflow;
import dev.sluice.dialect.nvvm.MmaShapeAttr;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of PTX's {@code mma} instructions a product needs. */
final class MmaForm {
    private final MmaSizes sizes;
    private final MmaType factor;
    private final Type sum;

    MmaForm(Operation op, List<Long> mmaShape) {
        this.sizes = MmaSizes.of(mmaShape);
        this.factor = factorOf(op.operand(0).type().elementOrSelf());
        this.sum = op.result().type().elementOrSelf();
    }

    private static MmaType factorOf(Type element) {
        if (element instanceof IntegerType integer) {
            if (integer.width() == 4) {
                return integer.isUnsigned() ? MmaType.U4 : MmaType.S4;
            }
            return integer.isUnsigned() ? MmaType.U8 : MmaType.S8;
        }
        return switch (((FloatType) element).format()) {
            case F16 -> MmaType.F16;
            case BF16 -> MmaType.BF16;
            case F32 -> MmaType.TF32;
            default -> MmaType.F64;
        };
    }

    /** Why no instruction fits, or null if one may. The verifier of nvvm knows the sizes that exist. */
    @Nullable
    String whyNot(boolean tf32Enabled) {
        if (factor == MmaType.TF32 && !tf32Enabled) {
            return "tensor cores round factors of f32 to tf32; allow that with the attribute tf32Enabled";
        }
        CommonTypes types = sum.context().types();
        boolean fits =
                switch (factor) {
                    case F16 -> sum == types.f16() || sum == types.f32();
                    case BF16, TF32 -> sum == types.f32();
                    case F64 -> sum == types.f64();
                    default -> sum.isInteger(32);
                };
        return fits ? null : "no instruction adds products of " + factor.keyword() + " to " + sum;
    }

    Attribute shape() {
        return MmaShapeAttr.of(sum.context(), (int) sizes.m(), (int) sizes.n(), (int) sizes.k());
    }

    MmaType factor() {
        return factor;
    }

    /** Sums of integers saturate. */
    @Nullable
    MmaIntOverflow overflow() {
        return sum instanceof IntegerType ? MmaIntOverflow.SATFINITE : null;
    }

    /** The instruction's name from its shape on, such as {@code m16n8k16.row.col.f32.f16.f16.f32}. */
    String modifiers() {
        String sums = sum instanceof IntegerType ? "s32" : sum.toString();
        return sizes + ".row.col" + (overflow() == null ? "." : ".satfinite.")
                + String.join(".", sums, factor.keyword(), factor.keyword(), sums);
    }
}
