package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.llvm.FastmathFlags;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.math.MathOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.arithtollvm.impl.Counterpart.Carries;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassOption;
import java.util.List;

/**
 * Lowers the other functions of {@code math} to the intrinsics that LLVM mostly turns into calls of the C library. A GPU
 * has none, so {@code lower-to} uses this only on request.
 */
final class LibraryMath {
    static final Setting<Boolean> APPROXIMATE_LOG1P = Setting.of(
            PassOption.bool("approximate-log1p", true, "Lowers log1p(x) to log(1 + x), which is inaccurate near zero"));

    static final Lowering LOWERING = Lowering.named("math-to-llvm")
            .takes("math")
            .gives("llvm")
            .onRequest()
            .settings(APPROXIMATE_LOG1P)
            .rules(LibraryMath::addTo);

    /** A function of {@code x} in terms of other operations, which all get the same flags. */
    private interface Formula {
        Value build(LlvmBuilder llvm, Value x, Value one, FastmathFlags flags);
    }

    private LibraryMath() {}

    private static void addTo(Rules rules) {
        rules.types(LlvmTypeRules.INSTANCE)
                .add(MathOps.ROUND, intrinsic(LlvmOps.INTR_ROUND))
                .add(MathOps.EXP, intrinsic(LlvmOps.INTR_EXP))
                .add(MathOps.EXP2, intrinsic(LlvmOps.INTR_EXP2))
                .add(MathOps.LOG, intrinsic(LlvmOps.INTR_LOG))
                .add(MathOps.LOG2, intrinsic(LlvmOps.INTR_LOG2))
                .add(MathOps.LOG10, intrinsic(LlvmOps.INTR_LOG10))
                .add(MathOps.POWF, intrinsic(LlvmOps.INTR_POW))
                .add(MathOps.SIN, intrinsic(LlvmOps.INTR_SIN))
                .add(MathOps.COS, intrinsic(LlvmOps.INTR_COS))
                .add(MathOps.TAN, intrinsic(LlvmOps.INTR_TAN))
                .add(MathOps.ASIN, intrinsic(LlvmOps.INTR_ASIN))
                .add(MathOps.ACOS, intrinsic(LlvmOps.INTR_ACOS))
                .add(MathOps.ATAN, intrinsic(LlvmOps.INTR_ATAN))
                .add(MathOps.ATAN2, intrinsic(LlvmOps.INTR_ATAN2))
                .add(MathOps.SINH, intrinsic(LlvmOps.INTR_SINH))
                .add(MathOps.COSH, intrinsic(LlvmOps.INTR_COSH))
                .add(MathOps.TANH, intrinsic(LlvmOps.INTR_TANH))
                .add(MathOps.FPOWI, LibraryMath::integerPower)
                .add(MathOps.SINCOS, LibraryMath::sineAndCosine)
                .add(MathOps.RSQRT, formula((llvm, x, one, flags) -> llvm.fdiv(one, llvm.intrSqrt(x, flags), flags)))
                .add(MathOps.EXPM1, formula((llvm, x, one, flags) -> llvm.fsub(llvm.intrExp(x, flags), one, flags)));
        if (rules.settings().get(APPROXIMATE_LOG1P)) {
            rules.add(MathOps.LOG1P, formula((llvm, x, one, flags) -> llvm.intrLog(llvm.fadd(one, x, flags), flags)));
        }
    }

    private static ConversionPattern intrinsic(String target) {
        return Counterpart.of(target, Carries.FASTMATH);
    }

    private static ConversionPattern formula(Formula formula) {
        return (op, conversion) -> Floats.areNative(op, conversion)
                && Elementwise.lower(
                        op,
                        conversion,
                        (operands, type) -> formula.build(
                                new LlvmBuilder(conversion),
                                operands.get(0),
                                LlvmConstants.floating(conversion, type, 1),
                                LlvmValues.fastmathFlags(op)));
    }

    private static boolean integerPower(Operation op, Conversion conversion) {
        return op.result().type() instanceof VectorType
                ? conversion.decline("LLVM raises all elements of a vector to the same power")
                : intrinsic(LlvmOps.INTR_POWI).apply(op, conversion);
    }

    private static boolean sineAndCosine(Operation op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        return Floats.areNative(op, conversion)
                && Elementwise.lowerAll(op, conversion, (operands, types) -> {
                    Value both = llvm.intrSincos(
                            StructType.of(op.context(), types), operands.get(0), LlvmValues.fastmathFlags(op));
                    return List.of(llvm.extractvalue(both, new long[] {0}), llvm.extractvalue(both, new long[] {1}));
                });
    }
}
