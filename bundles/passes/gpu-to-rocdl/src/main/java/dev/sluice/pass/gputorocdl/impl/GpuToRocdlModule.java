package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.pass.gpucommon.UpstreamConversion;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;

/** Contributes the lowerings for AMD's GPUs, and the pass that upstream names for them. */
public final class GpuToRocdlModule extends PluginModule {
    private static final String DATA_LAYOUT = "llvm.data_layout";

    private static final PassOption<String> CHIPSET = PassOption.string(
                    "chipset", "", "The chip; by default, the module's")
            .validatedBy(AmdChip::named);
    private static final PassOption<String> RUNTIME = Printing.runtimeOption(Printing.UNKNOWN);

    @Override
    protected void contribute() {
        contribute(Lowering.class, AmdDevice.LOWERING);
        contribute(Lowering.class, Ocml.LOWERING);
        pass(UpstreamConversion.named("convert-gpu-to-rocdl")
                .summary("Lowers a gpu.module to llvm and rocdl, with maths as calls to OCML")
                .options(CHIPSET, RUNTIME)
                .create(GpuToRocdlModule::createConversion));
    }

    private static Pass createConversion(PassOptions options, Extensions extensions) {
        Settings own = Settings.NONE
                .with(Setting.TARGET, "rocdl")
                .with(Setting.CHIP, options, CHIPSET)
                .with(Printing.RUNTIME, options.get(RUNTIME));
        Pass conversion = new UpstreamConversion(options, extensions, own, AmdDevice.LOWERING, Ocml.LOWERING);
        return run -> {
            if (run.op().attribute(DATA_LAYOUT) == null) {
                run.op().setAttribute(DATA_LAYOUT, StringAttr.of(run.context(), AmdChip.DATA_LAYOUT));
            }
            conversion.run(run);
        };
    }
}
