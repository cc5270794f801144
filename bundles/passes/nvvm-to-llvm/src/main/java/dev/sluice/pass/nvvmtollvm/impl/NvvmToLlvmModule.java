package dev.sluice.pass.nvvmtollvm.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;

/** Contributes {@code convert-nvvm-to-llvm}. */
public final class NvvmToLlvmModule extends PluginModule {
    private static final PassOption<Boolean> ONLY_UPDATES = PassOption.bool(
            "only-updates",
            false,
            "Takes just the PTX that changes operands in place, which folding and CSE cannot see");

    @Override
    protected void contribute() {
        pass(PassDefinition.named("convert-nvvm-to-llvm")
                .summary("Turns the nvvm operations that LLVM has no intrinsic for into inline PTX")
                .options(ONLY_UPDATES)
                .create((options, extensions) -> new NvvmToLlvm(options.get(ONLY_UPDATES))));
    }
}
