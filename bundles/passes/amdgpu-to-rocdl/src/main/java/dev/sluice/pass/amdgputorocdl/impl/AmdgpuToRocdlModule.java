package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;

/** Contributes the lowering of the amdgpu dialect, and the pass that upstream names for it. */
public final class AmdgpuToRocdlModule extends PluginModule {
    private static final PassOption<String> CHIPSET = PassOption.string(
                    "chipset", "", "The chip; by default, the module's")
            .validatedBy(Chipset::named);

    private static final Lowering LOWERING = Lowering.named("amdgpu-to-rocdl")
            .takes("amdgpu")
            .gives("llvm", "rocdl")
            .rules(AmdgpuToRocdlModule::addTo);

    @Override
    protected void contribute() {
        contribute(Lowering.class, LOWERING);
        pass(PassDefinition.named("convert-amdgpu-to-rocdl")
                .summary("Lowers amdgpu to rocdl and llvm")
                .options(CHIPSET)
                .create((options, extensions) ->
                        UpstreamPass.of(LOWERING, Settings.NONE.with(Setting.CHIP, options, CHIPSET))));
    }

    private static void addTo(Rules rules) {
        rules.types(LlvmTypeRules.INSTANCE).add(Patterns.OPS, new Patterns());
        TensorDmaLowering.addTo(rules);
    }
}
