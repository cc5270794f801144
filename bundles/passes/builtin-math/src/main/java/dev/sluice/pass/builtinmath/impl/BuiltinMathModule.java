package dev.sluice.pass.builtinmath.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.pass.PassDefinition;
import java.util.List;

/** Contributes two lowerings, so that straight-line functions need not load those of scf and vector, and one pass. */
public final class BuiltinMathModule extends PluginModule {
    @Override
    protected void contribute() {
        Lowering straight = lowering("builtin-math", Expansion.STRAIGHT, "arith", "math");
        Lowering branching = lowering("builtin-math-branching", Expansion.BRANCHING, "arith", "math", "scf", "vector");
        contribute(Lowering.class, straight);
        contribute(Lowering.class, branching);
        pass(PassDefinition.named("expand-math")
                .summary("Expands mathematical functions into operations that hardware does exactly")
                .create((options, extensions) -> LoweringPass.of(straight, branching)));
    }

    private static Lowering lowering(String name, List<String> ops, String... given) {
        return Lowering.named(name)
                .takesOps(ops.toArray(new String[0]))
                .gives(given)
                .onSight()
                .rules(rules -> rules.add(ops, new Expansion()));
    }
}
