package dev.sluice.transform.pass;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.Diagnostic;
import java.util.Map;
import java.util.function.Supplier;

/** One run of one pass on one operation. The pass may read the operation's ancestors, but change nothing outside it. */
public final class PassRun {
    private final Operation op;
    private final Findings findings;
    private final Map<Analysis<?>, Object> analyses;
    private final Map<Object, Object> shared;
    private boolean changed = true;

    PassRun(Operation op, Findings findings, Map<Analysis<?>, Object> analyses, Map<Object, Object> shared) {
        this.op = op;
        this.findings = findings;
        this.analyses = analyses;
        this.shared = shared;
    }

    public Operation op() {
        return op;
    }

    public Context context() {
        return op.context();
    }

    public void warn(Diagnostic warning) {
        findings.warnings.add(warning);
    }

    public void emit(Artifact artifact) {
        findings.artifacts.add(artifact);
    }

    /** Promises that the IR is as it was, which skips the verification after the pass and keeps the analyses. */
    public void unchanged() {
        changed = false;
    }

    /** Calls {@link #unchanged} unless the argument is true, for drivers that say whether they changed anything. */
    public void changedIf(boolean anyChange) {
        changed = anyChange;
    }

    /** Runs a pipeline on an isolated operation within this one, as part of this pass. */
    public void runNested(PassPipeline pipeline, Operation nested) {
        new PassManager(pipeline).verifyEach(false).runStages(pipeline.stages(), nested, findings, shared);
    }

    boolean changed() {
        return changed;
    }

    /** The result of an analysis of this operation, kept until some pass that changes the operation ends. */
    @SuppressWarnings("unchecked") // Each entry was computed by its key.
    public <T> T analysis(Analysis<T> analysis) {
        Object result = analyses.get(analysis);
        if (result == null) {
            result = analysis.compute(op);
            analyses.put(analysis, result);
        }
        return (T) result;
    }

    /**
     * An object that is made once for each key and run of the pipeline, and so for one context, and that all threads
     * then share. It suits tables that are too dear to build for each of thousands of operations.
     */
    public <T> T shared(Object key, Class<T> type, Supplier<T> factory) {
        synchronized (shared) {
            Object known = shared.get(key);
            if (known == null) {
                known = factory.get();
                shared.put(key, known);
            }
            return type.cast(known);
        }
    }
}
