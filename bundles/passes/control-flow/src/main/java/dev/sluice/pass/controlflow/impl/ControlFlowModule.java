package dev.sluice.pass.controlflow.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.pass.PassDefinition;

/** Contributes {@code convert-scf-to-cf} and {@code lower-affine}. */
public final class ControlFlowModule extends PluginModule {
    @Override
    protected void contribute() {
        Lowering scfToCf = Lowering.named("scf-to-cf").takes("scf").gives("arith", "cf", "scf").rules(rules -> ScfToCf.addTo(rules));
        Lowering affine = Lowering.named("lower-affine")
                .takes("affine")
                .gives("arith", "memref", "scf")
                .rules(rules -> LowerAffine.addTo(rules));
        // Apart, so that other affine code does not bring in the lowerings of vectors.
        Lowering affineVectors = Lowering.named("affine-to-vector")
                .takesOps("affine.vector_load", "affine.vector_store")
                .gives("arith", "vector")
                .rules(rules -> LowerAffine.addVectorsTo(rules));
        contribute(Lowering.class, scfToCf);
        contribute(Lowering.class, affine);
        contribute(Lowering.class, affineVectors);
        pass(PassDefinition.named("convert-scf-to-cf")
                .summary("Lowers loops and choices to branches between blocks")
                .create((options, extensions) -> LoweringPass.of(scfToCf).rejecting(ScfToCf.STRUCTURED.toArray(new String[0]))));
        pass(PassDefinition.named("lower-affine")
                .summary("Lowers affine operations to arith, memref, vector and scf")
                .create((options, extensions) -> LoweringPass.of(affine, affineVectors)));
    }
}
