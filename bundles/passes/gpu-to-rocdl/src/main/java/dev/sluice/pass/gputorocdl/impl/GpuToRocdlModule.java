package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.pass.gpucommon.UpstreamConversion;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.extension.Offer;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import java.util.ArrayList;
import java.util.List;

/** Contributes the lowerings for AMD's GPUs, and the pass that upstream names for them. */
public final class GpuToRocdlModule extends PluginModule {
    private static final String DATA_LAYOUT = "llvm.data_layout";

    private static final PassOption<String> CHIPSET = PassOption.string(
                    "chipset", "", "The chip; by default, the module's")
            .validatedBy(Chipset::named);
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
        List<Lowering> vendor = new ArrayList<>(List.of(AmdDevice.LOWERING, Ocml.LOWERING));
        for (Offer<Lowering> offer : extensions.offers(Lowering.class)) {
            if (offer.name().equals("amdgpu-to-rocdl")) {
                vendor.add(offer.get());
            }
        }
        Pass conversion = new UpstreamConversion(options, extensions, own, vendor.toArray(new Lowering[0]));
        return run -> {
            if (run.op().attribute(DATA_LAYOUT) == null) {
                run.op().setAttribute(DATA_LAYOUT, StringAttr.of(run.context(), AmdChip.DATA_LAYOUT));
            }
            conversion.run(run);
        };
    }
}
