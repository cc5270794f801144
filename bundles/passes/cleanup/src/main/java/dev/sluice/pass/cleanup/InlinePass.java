package dev.sluice.pass.cleanup;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import dev.sluice.transform.pass.PassPipeline;
import dev.sluice.transform.pass.PassRun;
import dev.sluice.transform.pass.PipelineParser;
import dev.sluice.transform.pass.Step;
import java.util.List;

/** Inlines calls, callees first, leaving recursive functions alone, and erases the private functions left unused. */
final class InlinePass implements Pass {
    private static final PassOption<String> DEFAULT_PIPELINE =
            PassOption.string("default-pipeline", "canonicalize", "The passes that simplify each function");
    private static final PassOption<Integer> MAX_ITERATIONS = PassOption.integer(
            "max-iterations", 4, "How often to inline into one function, since simplifying it can reveal more calls");

    static final PassDefinition DEFINITION = PassDefinition.named("inline")
            .summary("Inlines calls, and erases the private functions left unused")
            .options(DEFAULT_PIPELINE, MAX_ITERATIONS)
            .create(InlinePass::new);

    private final String simplification;
    private final int maxIterations;
    private final Extensions extensions;

    private InlinePass(PassOptions options, Extensions extensions) {
        this.simplification = options.get(DEFAULT_PIPELINE);
        this.maxIterations = options.get(MAX_ITERATIONS);
        this.extensions = extensions;
    }

    @Override
    public void run(PassRun run) {
        if (!run.op().has(Trait.SYMBOL_TABLE)) {
            throw run.op().error("is no symbol table, so inline cannot run on it");
        }
        PassPipeline simplifier = run.shared(
                this,
                PassPipeline.class,
                () -> PassPipeline.check(
                        PipelineParser.parse(
                                run.context(), "<default-pipeline>", Step.ANY + "(" + simplification + ")"),
                        extensions,
                        run.context()));
        CallGraph graph = new CallGraph(run.op());
        List<CallGraph.Node> bottomUp = graph.bottomUp();
        for (CallGraph.Node caller : bottomUp) {
            simplify(caller, simplifier, run);
            for (int i = 0; i < maxIterations && inlineCalls(caller, graph); i++) {
                simplify(caller, simplifier, run);
            }
            caller.finished = true;
        }
        graph.eraseUnreferenced();
    }

    private static void simplify(CallGraph.Node node, PassPipeline simplifier, PassRun run) {
        if (simplifier.runsOn(node.op)) {
            run.runNested(simplifier, node.op);
        }
    }

    private static boolean inlineCalls(CallGraph.Node caller, CallGraph graph) {
        boolean changed = false;
        List<Operation> calls = caller.calls();
        // From the last to the first, so that splitting a block never moves an operation twice.
        for (int i = calls.size() - 1; i >= 0; i--) {
            CallGraph.Node callee = graph.calleeOf(calls.get(i));
            if (callee != null && callee.finished && !callee.recursive) {
                changed |= CallInliner.inline(calls.get(i), callee.op);
            }
        }
        return changed;
    }
}
