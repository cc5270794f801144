package dev.sluice.pass.functollvm.impl;

import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;

/** Contributes {@code convert-func-to-llvm} and {@code convert-cf-to-llvm}. */
public final class FuncToLlvmModule extends PluginModule {
    @Override
    protected void contribute() {
        Lowering func = Lowering.named("func-to-llvm")
                .takes("func")
                .gives("llvm")
                .settings(Setting.INDEX_BITWIDTH, LlvmSettings.BARE_POINTERS)
                .rules(rules -> FuncToLlvm.addTo(rules));
        Lowering cf = Lowering.named("cf-to-llvm")
                .takes("cf")
                .gives("llvm")
                .settings(Setting.INDEX_BITWIDTH)
                .rules(rules -> CfToLlvm.addTo(rules));
        contribute(Lowering.class, func);
        contribute(Lowering.class, cf);
        pass(func.asPass("convert-func-to-llvm", "Lowers functions, calls and returns to the llvm dialect"));
        pass(cf.asPass("convert-cf-to-llvm", "Lowers branches and assertions to the llvm dialect"));
    }
}
