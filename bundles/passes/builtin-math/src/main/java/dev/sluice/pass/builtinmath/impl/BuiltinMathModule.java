package dev.sluice.pass.builtinmath.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import java.util.ArrayList;
import java.util.List;

/** Contributes the lowering {@code builtin-math} and its pass. */
public final class BuiltinMathModule extends PluginModule {
    @Override
    protected void contribute() {
        List<String> ops = new ArrayList<>(Expansion.STRAIGHT);
        ops.addAll(Expansion.BRANCHING);
        Lowering lowering = Lowering.named("builtin-math")
                .takesOps(ops.toArray(new String[0]))
                .gives("arith", "math", "scf", "vector")
                .rules(rules -> rules.add(ops, new Expansion()));
        contribute(Lowering.class, lowering);
        pass(lowering.asPass("expand-math", "Expands mathematical functions into operations that hardware does exactly"));
    }
}
