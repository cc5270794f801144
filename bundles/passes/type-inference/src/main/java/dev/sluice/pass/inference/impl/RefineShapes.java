package dev.sluice.pass.inference.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassRun;
import java.util.List;

/** {@code refine-shapes}. */
final class RefineShapes implements Pass {
    private static final PassOption<String> KERNEL = PassOption.string(
            "kernel",
            "",
            "The function to specialise, as NAME or MODULE::NAME; it may be left out if there is one kernel");
    private static final PassOption<List<String>> SHAPES =
            PassOption.list("shapes", "For some arguments, the position and the sizes, as in 0:128x64,2:4096x?");

    static final PassDefinition DEFINITION = PassDefinition.named("refine-shapes")
            .summary("Gives a kernel's arguments static shapes, and carries those through its body")
            .anchor("builtin.module")
            .options(KERNEL, SHAPES)
            .create((options, extensions) ->
                    new RefineShapes(options.get(KERNEL), GivenShapes.parse(options.get(SHAPES)), extensions));

    private final String name;
    private final GivenShapes shapes;
    private final Extensions extensions;

    private RefineShapes(String name, GivenShapes shapes, Extensions extensions) {
        this.name = name;
        this.shapes = shapes;
        this.extensions = extensions;
    }

    @Override
    public void run(PassRun run) {
        Operation kernel = Kernels.find(run.op(), name);
        List<Type> inputs = shapes.applyTo(kernel);
        Symbols symbols = new Symbols();
        Kernels.prepareUsers(run.op(), kernel, inputs, symbols);
        new Specializer(run.op(), symbols, new RuleBook(extensions)).refineKernel(kernel, inputs);
    }
}
