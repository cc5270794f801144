package dev.sluice.pass.arithtoamdgpu.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.ir.Operation;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import dev.sluice.transform.rewrite.FrozenPatterns;
import dev.sluice.transform.rewrite.GreedyDriver;
import dev.sluice.transform.rewrite.PatternSet;
import java.util.List;

/** Contributes the use of AMD's float conversions, as a lowering and as the pass that upstream names for it. */
public final class ArithToAmdgpuModule extends PluginModule {
    private static final PassOption<String> CHIPSET = PassOption.string(
                    "chipset", "", "The chip; by default, the module's")
            .validatedBy(Chipset::named);
    private static final PassOption<Boolean> SATURATE = PassOption.bool(
            "saturate-fp8-truncf", false, "Rounds a finite number beyond an 8-bit float's range to its largest value");
    private static final PassOption<Boolean> ROUND_TO_ZERO = PassOption.bool(
            "allow-packed-f16-round-to-zero", false, "Narrows f32 to f16 in pairs, rounding towards zero");

    private static final Lowering LOWERING = Lowering.named("arith-to-amdgpu")
            .takesOps(ArithOps.EXTF, ArithOps.TRUNCF)
            .gives("amdgpu", "arith", "vector")
            .target("rocdl")
            .onSight()
            .rules(rules -> rules.add(List.of(ArithOps.EXTF, ArithOps.TRUNCF), ArithToAmdgpuModule::lowerExactly));

    @Override
    protected void contribute() {
        contribute(Lowering.class, LOWERING);
        pass(PassDefinition.named("convert-arith-to-amdgpu")
                .summary("Turns conversions of narrow floats into the packed conversions of AMD's chips")
                .options(CHIPSET, SATURATE, ROUND_TO_ZERO)
                .create((options, extensions) -> run -> {
                    FrozenPatterns patterns = run.shared(options, FrozenPatterns.class, () -> patterns(options));
                    run.changedIf(GreedyDriver.DEFAULT.run(run.op(), patterns).changed());
                }));
    }

    /** Leaves to other lowerings an f64, which would be rounded twice on its way through f32. */
    private static boolean lowerExactly(Operation op, Conversion conversion) {
        Chipset chip = Chipset.at(op, conversion.settings().get(Setting.CHIP));
        return op.is(ArithOps.EXTF)
                ? Float8Conversions.widen(op, conversion, chip)
                : op.operand(0).type().elementOrSelf().width() <= Float.SIZE
                        && Float8Conversions.narrow(op, conversion, chip, false);
    }

    private static FrozenPatterns patterns(PassOptions options) {
        String chipset = options.get(CHIPSET);
        boolean saturate = options.get(SATURATE);
        boolean roundToZero = options.get(ROUND_TO_ZERO);
        return new PatternSet()
                .add(ArithOps.EXTF, (op, rewriter) -> Float8Conversions.widen(op, rewriter, Chipset.at(op, chipset)))
                .add(
                        ArithOps.TRUNCF,
                        (op, rewriter) -> Float8Conversions.narrow(op, rewriter, Chipset.at(op, chipset), saturate)
                                || (roundToZero && HalfPairs.narrow(op, rewriter)))
                .add(
                        List.of(ArithOps.SCALING_EXTF, ArithOps.SCALING_TRUNCF),
                        (op, rewriter) -> ScaledConversions.convert(op, rewriter, Chipset.at(op, chipset)))
                .freeze();
    }
}
