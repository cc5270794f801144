package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.GpuModules;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.ObjectFormat;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.List;

/** Contributes {@code emit-ptx}. */
public final class PtxModule extends PluginModule {
    private static final PassOption<Boolean> EMBED =
            PassOption.bool("embed", false, "Replace each module with a gpu.binary that holds its PTX, and emit nothing");

    @Override
    protected void contribute() {
        pass(PassDefinition.named("emit-ptx")
                .summary("Writes each gpu.module that has an NVVM target as PTX, with no native tool")
                .anchor(BuiltinOps.MODULE, GpuOps.MODULE)
                .options(EMBED)
                .create((options, extensions) -> run -> emit(run, options.get(EMBED))));
    }

    private static void emit(PassRun run, boolean embed) {
        List<GpuModuleOp> modules = new ArrayList<>(GpuModules.within(run.op()));
        modules.removeIf(module -> Targets.current(module.operation(), "nvvm") == null);
        byte[][] texts = new byte[modules.size()][];
        run.context().workers().forEach(texts.length, i -> texts[i] = ModuleWriter.write(modules.get(i)));
        for (int i = 0; i < texts.length; i++) {
            if (embed) {
                GpuModules.embed(run, modules.get(i), ObjectFormat.ASSEMBLY, texts[i]);
            } else {
                GpuModules.emit(run, modules.get(i), ObjectFormat.ASSEMBLY, "ptx", texts[i]);
            }
        }
        run.changedIf(embed);
    }
}
