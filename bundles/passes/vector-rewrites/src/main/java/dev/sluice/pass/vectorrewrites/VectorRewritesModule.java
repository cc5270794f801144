package dev.sluice.pass.vectorrewrites;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;

/** Contributes the vector rewrites and {@code convert-vector-to-scf}. */
public final class VectorRewritesModule extends PluginModule {
    private static final PassOption<Boolean> FULL_UNROLL = PassOption.bool(
            "full-unroll", false, "Makes no difference: transfers are always unrolled, never looped over");

    @Override
    protected void contribute() {
        contribute(Lowering.class, VectorToRows.LOWERING);
        contribute(Lowering.class, VectorToScalars.LOWERING);
        pass(PassDefinition.named("convert-vector-to-scf")
                .summary("Unrolls vector transfers and other operations into those on single rows")
                .options(FULL_UNROLL)
                .create((options, extensions) -> LoweringPass.of(VectorToRows.LOWERING)));
    }
}
