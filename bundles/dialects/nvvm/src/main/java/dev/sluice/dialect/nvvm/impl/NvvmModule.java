package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.gpu.AttachTarget;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.NvvmTargetAttr;
import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Contributes the nvvm dialect, and the pass that attaches its target. */
public final class NvvmModule extends PluginModule {
    private static final PassOption<String> CHIP =
            PassOption.string("chip", "sm_50", "The chip to compile for").validatedBy(NvidiaChip::named);
    private static final PassOption<String> TRIPLE =
            PassOption.string("triple", "nvptx64-nvidia-cuda", "LLVM's triple");
    private static final PassOption<String> FEATURES =
            PassOption.string("features", "", "LLVM's features, such as +ptx80; by default the chip's lowest PTX");
    private static final PassOption<Boolean> FAST = PassOption.bool("fast", false, "Allows fast, inexact maths");
    private static final PassOption<Boolean> FTZ = PassOption.bool("ftz", false, "Flushes subnormal floats to zero");
    private static final PassOption<String> PTXAS_OPTIONS =
            PassOption.string("ptxas-cmd-options", "", "Arguments for ptxas, with spaces between them");

    @Override
    protected void contribute() {
        dialect(new NvvmDialect());
        pass(PassDefinition.named("nvvm-attach-target")
                .summary("Gives each gpu.module an NVIDIA chip to be compiled for")
                .options(
                        AttachTarget.MODULE,
                        TRIPLE,
                        CHIP,
                        FEATURES,
                        AttachTarget.OPTIMIZATION,
                        FAST,
                        FTZ,
                        AttachTarget.LIBRARIES,
                        PTXAS_OPTIONS)
                .create((options, extensions) -> new AttachTarget(options, context -> target(context, options))));
        pass(PassDefinition.named("nvvm-select-ptx")
                .summary(
                        "States in a gpu.module's target the version of PTX that it needs, if that is above its chip's")
                .anchor("gpu.module")
                .running(PtxSelection::run));
    }

    private static Attribute target(Context context, PassOptions options) {
        List<NamedAttribute> flags = new ArrayList<>();
        for (PassOption<Boolean> flag : List.of(FAST, FTZ)) {
            if (options.get(flag)) {
                flags.add(new NamedAttribute(flag.name(), UnitAttr.of(context)));
            }
        }
        List<Attribute> arguments = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(options.get(PTXAS_OPTIONS)); words.hasMoreTokens(); ) {
            arguments.add(StringAttr.of(context, words.nextToken()));
        }
        if (!arguments.isEmpty()) {
            flags.add(new NamedAttribute(PTXAS_OPTIONS.name(), ArrayAttr.of(context, arguments)));
        }
        return NvvmTargetAttr.of(
                context,
                options.get(AttachTarget.OPTIMIZATION),
                options.get(TRIPLE),
                options.get(CHIP),
                options.get(FEATURES),
                AttachTarget.flags(context, flags),
                AttachTarget.libraries(options),
                true);
    }
}
