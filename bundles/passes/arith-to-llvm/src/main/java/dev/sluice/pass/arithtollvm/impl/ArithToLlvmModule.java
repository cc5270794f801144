package dev.sluice.pass.arithtollvm.impl;

import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.ub.UbOps;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.pass.PassDefinition;
import java.util.List;

/** Contributes the lowerings of arithmetic, and a pass for each dialect. */
public final class ArithToLlvmModule extends PluginModule {
    @Override
    protected void contribute() {
        Lowering arith = wholeDialect("arith").rules(ArithPatterns::addTo);
        Lowering index = wholeDialect("index").rules(IndexPatterns::addTo);
        Lowering ub = wholeDialect("ub").rules(rules -> rules.types(LlvmTypeRules.INSTANCE)
                .oneToOne(UbOps.POISON, LlvmOps.MLIR_POISON)
                .oneToOne(UbOps.UNREACHABLE, LlvmOps.UNREACHABLE));
        for (Lowering lowering :
                List.of(arith, index, ub, SmallFloats.LOWERING, ExactMath.LOWERING, LibraryMath.LOWERING)) {
            contribute(Lowering.class, lowering);
        }

        pass(ArithExpand.DEFINITION);
        pass(arith.asPass("convert-arith-to-llvm", "Lowers arith to llvm"));
        pass(index.asPass("convert-index-to-llvm", "Lowers index to llvm"));
        pass(ub.asPass("convert-ub-to-llvm", "Lowers ub to llvm"));
        pass(PassDefinition.named("convert-math-to-llvm")
                .summary("Lowers math to LLVM's intrinsics, where it has them")
                .options(LibraryMath.APPROXIMATE_LOG1P.option())
                .create((options, extensions) -> LoweringPass.of(ExactMath.LOWERING, LibraryMath.LOWERING)
                        .with(Settings.NONE.with(LibraryMath.APPROXIMATE_LOG1P, options))));
    }

    private static Lowering.Draft wholeDialect(String dialect) {
        return Lowering.named(dialect + "-to-llvm").takes(dialect).gives("llvm").settings(Setting.INDEX_BITWIDTH);
    }
}
