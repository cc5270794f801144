package dev.sluice.pass.cleanup;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Casts;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;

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
        pass(PassDefinition.named("strip-debuginfo")
                .summary("Makes the location of every operation and block argument unknown")
                .running(run -> DebugInfo.strip(run.op())));
        pass(PassDefinition.named("loop-invariant-code-motion")
                .summary("Moves out of loops what is the same in each iteration and safe to compute early")
                .running(run -> run.changedIf(LoopInvariants.hoist(run.op()))));
        pass(PassDefinition.named("sccp")
                .summary("Propagates constants along the branches and regions that can run")
                .running(run -> ConstantPropagation.propagate(run.op())));
        pass(PassDefinition.named("mem2reg")
                .summary("Turns stack memory that is only loaded and stored whole into values")
                .options(PassOption.bool("region-simplify", true, "Changes nothing, as in MLIR 22"))
                .running(run -> run.changedIf(SlotPromotion.promote(run.op()))));
        pass(PassDefinition.named("reconcile-unrealized-casts")
                .summary("Erases unrealized casts that are unused or undo each other")
                .running(run -> {
                    run.changedIf(Casts.reconcile(run.op()));
                    LeftoverCasts.explain(run);
                }));
    }
}
