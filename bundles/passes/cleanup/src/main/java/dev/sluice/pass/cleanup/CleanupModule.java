package dev.sluice.pass.cleanup;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Casts;
import dev.sluice.transform.pass.PassDefinition;

/** Contributes the passes that tidy the IR of any dialect. */
public final class CleanupModule extends PluginModule {
    @Override
    protected void contribute() {
        pass(Canonicalizer.DEFINITION);
        pass(PassDefinition.named("cse")
                .summary("Replaces operations with equal ones that dominate them")
                .running(run -> run.changedIf(CommonSubexpressions.eliminate(run.op()))));
        pass(InlinePass.DEFINITION);
        pass(PassDefinition.named("symbol-dce")
                .summary("Erases private symbols that nothing live refers to")
                .running(run -> run.changedIf(DeadSymbols.erase(run.op()))));
        pass(PassDefinition.named("reconcile-unrealized-casts")
                .summary("Erases unrealized casts that are unused or undo each other")
                .running(run -> {
                    run.changedIf(Casts.reconcile(run.op()));
                    LeftoverCasts.explain(run);
                }));
    }
}
