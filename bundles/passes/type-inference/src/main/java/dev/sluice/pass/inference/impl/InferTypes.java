package dev.sluice.pass.inference.impl;

import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassRun;

/** {@code infer-types}. */
final class InferTypes implements Pass {
    static final PassDefinition DEFINITION = PassDefinition.named("infer-types")
            .summary("Replaces each !infer.unknown with the type that the program implies")
            .anchor("builtin.module")
            .create((options, extensions) -> new InferTypes(extensions));

    private final Extensions extensions;

    private InferTypes(Extensions extensions) {
        this.extensions = extensions;
    }

    @Override
    public void run(PassRun run) {
        if (Placeholders.find(run.op()) == null) {
            run.unchanged();
        } else {
            new Inference(new RuleBook(extensions)).resolve(run.op());
        }
    }
}
