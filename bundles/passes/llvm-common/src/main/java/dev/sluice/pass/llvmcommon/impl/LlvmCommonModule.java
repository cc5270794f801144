package dev.sluice.pass.llvmcommon.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import java.util.List;

/** Contributes {@code convert-to-llvm}. */
public final class LlvmCommonModule extends PluginModule {
    private static final PassOption<List<String>> FILTER =
            PassOption.dialects("filter-dialects", "The dialects to lower; by default, all");

    @Override
    protected void contribute() {
        pass(PassDefinition.named("convert-to-llvm")
                .summary("Applies every installed lowering that leads straight to the llvm dialect")
                .options(FILTER)
                .create((options, extensions) ->
                        LoweringPass.of().andInstalled(extensions, "llvm", options.get(FILTER))));
    }
}
