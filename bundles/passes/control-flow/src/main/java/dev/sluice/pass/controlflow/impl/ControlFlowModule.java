package dev.sluice.pass.controlflow.impl;

import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.pass.PassDefinition;

/** Contributes {@code convert-scf-to-cf} and {@code lower-affine}. */
public final class ControlFlowModule extends PluginModule {
    @Override
    protected void contribute() {
        Lowering scfToCf = Lowering.named("scf-to-cf")
                .takes("scf")
                .gives("arith", "cf", "scf")
                .rules(rules -> ScfToCf.addTo(rules));
        // In parts, so that a run installs only the dialects and lowerings that its affine operations lead to.
        Lowering[] affine = {
            affine(
                    "arith",
                    AffineOps.APPLY,
                    AffineOps.MIN,
                    AffineOps.MAX,
                    AffineOps.DELINEARIZE_INDEX,
                    AffineOps.LINEARIZE_INDEX),
            affine("scf", AffineOps.FOR, AffineOps.IF, AffineOps.PARALLEL, AffineOps.YIELD),
            affine("memref", AffineOps.LOAD, AffineOps.STORE, AffineOps.PREFETCH),
            affine("vector", AffineOps.VECTOR_LOAD, AffineOps.VECTOR_STORE)
        };
        contribute(Lowering.class, scfToCf);
        for (Lowering part : affine) {
            contribute(Lowering.class, part);
        }
        pass(PassDefinition.named("convert-scf-to-cf")
                .summary("Lowers loops and choices to branches between blocks")
                .create((options, extensions) ->
                        LoweringPass.of(scfToCf).rejecting(ScfToCf.STRUCTURED.toArray(new String[0]))));
        pass(PassDefinition.named("lower-affine")
                .summary("Lowers affine operations to arith, memref, vector and scf")
                .create((options, extensions) -> LoweringPass.of(affine)));
    }

    private static Lowering affine(String dialect, String... opNames) {
        return Lowering.named("affine-to-" + dialect)
                .takesOps(opNames)
                .gives(dialect.equals("arith") ? new String[] {dialect} : new String[] {"arith", dialect})
                .rules(rules -> LowerAffine.addTo(rules, opNames));
    }
}
