package dev.sluice.transform.pass;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Workers;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.verify.Verifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * Runs a pipeline. The operations of a nest go through it in parallel, and the outcome is the same for any number of
 * threads. Once it is set up, any number of threads may call {@link #run}.
 */
public final class PassManager {
    private final PassPipeline pipeline;
    private final List<Instrumentation> instruments = new ArrayList<>();
    private boolean verifies = true;
    private boolean oneThread;

    public PassManager(PassPipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** Whether the IR is verified after each pass that changes it, as it is by default. */
    public PassManager verifyEach(boolean on) {
        verifies = on;
        return this;
    }

    public PassManager instrument(Instrumentation instrument) {
        instruments.add(instrument);
        oneThread |= instrument.needsOneThread();
        return this;
    }

    /**
     * Runs the pipeline on valid IR and returns what its passes emitted. Warnings are handed over at the end, even of a
     * run that fails.
     *
     * @throws DiagnosticException if a pass fails or leaves invalid IR
     * @throws PassCrashException if a pass has a bug
     */
    public List<Artifact> run(Operation op, Consumer<Diagnostic> warnings) {
        if (!pipeline.runsOn(op)) {
            throw DiagnosticException.at(
                    pipeline.location(),
                    "the pipeline runs on '" + pipeline.anchor() + "', but the input is a '" + op.name() + "'");
        }
        refusePlaceholders(pipeline, op);
        Findings findings = new Findings();
        try {
            runStages(pipeline.stages(), op, findings, new HashMap<>());
        } finally {
            findings.warnings.forEach(warnings);
        }
        return findings.artifacts;
    }

    /** Fails if there are placeholders, unless the stage begins with the pass that resolves them. */
    private static void refusePlaceholders(Stage stage, Operation op) {
        DialectType placeholder = op.context().placeholder();
        Stage first = stage;
        while (placeholder != null
                && first instanceof PassPipeline nest
                && !nest.stages().isEmpty()) {
            first = nest.stages().get(0);
        }
        if (placeholder != null
                && first instanceof ScheduledPass pass
                && !pass.name().equals(placeholder.definition().resolvingPass())) {
            Placeholders.requireNone(op, "the pass '" + pass.name() + "'");
        }
    }

    void runStages(List<Stage> stages, Operation op, Findings findings, Map<Object, Object> shared) {
        Map<Analysis<?>, Object> analyses = new HashMap<>();
        for (int i = 0; i < stages.size(); ) {
            if (stages.get(i) instanceof ScheduledPass pass) {
                PassRun run = new PassRun(op, findings, analyses, shared);
                runPass(pass, run);
                if (run.changed()) {
                    analyses.clear();
                }
                i++;
            } else if (stages.get(i) instanceof Fork fork) {
                runFork(fork, op, findings, shared);
                analyses.clear();
                i++;
            } else {
                // Adjacent nests are one parallel loop, so an operation meets all its passes while it is in the cache.
                List<PassPipeline> nests = new ArrayList<>();
                for (; i < stages.size() && stages.get(i) instanceof PassPipeline nest; i++) {
                    nests.add(nest);
                }
                runNests(nests, op, findings, shared);
                analyses.clear();
            }
        }
    }

    private void runNests(List<PassPipeline> nests, Operation parent, Findings findings, Map<Object, Object> shared) {
        List<Operation> targets = isolatedChildren(parent, nests);
        inParallel(parent, targets.size(), findings, (own, index) -> {
            Operation target = targets.get(index);
            for (PassPipeline nest : nests) {
                if (nest.runsOn(target)) {
                    runStages(nest.stages(), target, own, shared);
                }
            }
        });
    }

    private void runFork(Fork fork, Operation op, Findings findings, Map<Object, Object> shared) {
        Operation[] copies = new Operation[fork.branches().size()];
        int artifactsBefore = findings.artifacts.size();
        inParallel(op, copies.length, findings, (own, index) -> {
            copies[index] = op.copy();
            runStages(fork.branches().get(index).stages(), copies[index], own, shared);
        });
        if (findings.artifacts.size() == artifactsBefore) {
            fork.joinInto(op, List.of(copies));
            Verifier.verify(op);
        }
    }

    private void inParallel(Operation parent, int count, Findings findings, ObjIntConsumer<Findings> task) {
        Findings[] each = new Findings[count];
        for (int i = 0; i < count; i++) {
            each[i] = new Findings();
        }
        try {
            (oneThread ? new Workers(1) : parent.context().workers())
                    .forEach(count, index -> task.accept(each[index], index));
        } finally {
            for (Findings nested : each) {
                findings.addAll(nested);
            }
        }
    }

    private static List<Operation> isolatedChildren(Operation parent, List<PassPipeline> nests) {
        List<Operation> children = new ArrayList<>();
        for (Region region : parent.regions()) {
            for (Block block : region) {
                for (Operation op : block) {
                    if (op.has(Trait.ISOLATED_FROM_ABOVE) && anyRunsOn(nests, op)) {
                        children.add(op);
                    }
                }
            }
        }
        return children;
    }

    private static boolean anyRunsOn(List<PassPipeline> nests, Operation op) {
        for (PassPipeline nest : nests) {
            if (nest.runsOn(op)) {
                return true;
            }
        }
        return false;
    }

    private void runPass(ScheduledPass pass, PassRun run) {
        Cancellation.check();
        refusePlaceholders(pass, run.op());
        for (Instrumentation instrument : instruments) {
            instrument.before(pass, run.op());
        }
        try {
            runAndVerify(pass, run);
        } catch (DiagnosticException | PassCrashException failure) {
            for (Instrumentation instrument : instruments) {
                instrument.failed(pass, run.op());
            }
            throw failure;
        }
    }

    private void runAndVerify(ScheduledPass pass, PassRun run) {
        long start = System.nanoTime();
        try {
            pass.pass().run(run);
        } catch (DiagnosticException | CancellationException failure) {
            throw failure;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError bug) {
            throw new PassCrashException(pass.name(), pass.bundle(), bug);
        }
        long nanos = System.nanoTime() - start;
        for (Instrumentation instrument : instruments) {
            instrument.after(pass, run.op(), run.changed(), nanos);
        }
        if (verifies && run.changed()) {
            verify(pass, run.op());
        }
    }

    private void verify(ScheduledPass pass, Operation op) {
        long start = System.nanoTime();
        try {
            Verifier.verify(op);
        } catch (DiagnosticException invalid) {
            throw invalid.withNote(
                    pass.location(),
                    "the IR became invalid in pass '" + pass.name() + "' of bundle '" + pass.bundle() + "'");
        }
        long nanos = System.nanoTime() - start;
        for (Instrumentation instrument : instruments) {
            instrument.verified(pass, op, nanos);
        }
    }
}
