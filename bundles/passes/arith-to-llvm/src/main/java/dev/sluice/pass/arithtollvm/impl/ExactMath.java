package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.math.MathOps;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.pass.arithtollvm.impl.Counterpart.Carries;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.transform.convert.ConversionPattern;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;

/** Lowers the functions of {@code math} that every GPU computes exactly in hardware, through LLVM's intrinsics. */
final class ExactMath {
    static final Lowering LOWERING = Lowering.named("exact-math-to-llvm")
            .takesOps(
                    MathOps.ABSF,
                    MathOps.CEIL,
                    MathOps.FLOOR,
                    MathOps.TRUNC,
                    MathOps.ROUNDEVEN,
                    MathOps.COPYSIGN,
                    MathOps.FMA,
                    MathOps.SQRT,
                    MathOps.ABSI,
                    MathOps.CTLZ,
                    MathOps.CTTZ,
                    MathOps.CTPOP,
                    MathOps.ISNAN,
                    MathOps.ISINF,
                    MathOps.ISFINITE,
                    MathOps.ISNORMAL)
            .gives("llvm")
            .rules(ExactMath::addTo);

    // The classes that llvm.is.fpclass tests for, each with both signs.
    private static final int NAN = 0b00_0000_0011;
    private static final int INFINITE = 0b10_0000_0100;
    private static final int NORMAL = 0b01_0000_1000;
    private static final int FINITE = 0b01_1111_1000;

    private ExactMath() {}

    private static void addTo(Rules rules) {
        rules.types(LlvmTypeRules.INSTANCE)
                .add(MathOps.ABSF, Counterpart.of(LlvmOps.INTR_FABS, Carries.FASTMATH))
                .add(MathOps.CEIL, Counterpart.of(LlvmOps.INTR_CEIL, Carries.FASTMATH))
                .add(MathOps.FLOOR, Counterpart.of(LlvmOps.INTR_FLOOR, Carries.FASTMATH))
                .add(MathOps.TRUNC, Counterpart.of(LlvmOps.INTR_TRUNC, Carries.FASTMATH))
                .add(MathOps.ROUNDEVEN, Counterpart.of(LlvmOps.INTR_ROUNDEVEN, Carries.FASTMATH))
                .add(MathOps.COPYSIGN, Counterpart.of(LlvmOps.INTR_COPYSIGN, Carries.FASTMATH))
                .add(MathOps.FMA, Counterpart.of(LlvmOps.INTR_FMA, Carries.FASTMATH))
                .add(MathOps.SQRT, Counterpart.of(LlvmOps.INTR_SQRT, Carries.FASTMATH))
                .add(MathOps.ABSI, neverPoison(LlvmOps.INTR_ABS, "is_int_min_poison"))
                .add(MathOps.CTLZ, neverPoison(LlvmOps.INTR_CTLZ, "is_zero_poison"))
                .add(MathOps.CTTZ, neverPoison(LlvmOps.INTR_CTTZ, "is_zero_poison"))
                .add(MathOps.CTPOP, Counterpart.of(LlvmOps.INTR_CTPOP))
                .add(MathOps.ISNAN, testFor(NAN))
                .add(MathOps.ISINF, testFor(INFINITE))
                .add(MathOps.ISFINITE, testFor(FINITE))
                .add(MathOps.ISNORMAL, testFor(NORMAL));
    }

    private static ConversionPattern neverPoison(String target, String flag) {
        return (op, conversion) -> Elementwise.become(
                op, conversion, target, new NamedAttribute(flag, IntegerAttr.ofBool(op.context(), false)));
    }

    private static ConversionPattern testFor(int classes) {
        return (op, conversion) -> Floats.areNative(op, conversion)
                && Elementwise.become(
                        op,
                        conversion,
                        LlvmOps.INTR_IS_FPCLASS,
                        new NamedAttribute(
                                "bit", IntegerAttr.of(conversion.types().i32(), classes)));
    }
}
