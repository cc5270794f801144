package dev.sluice.host.impl;

import dev.sluice.host.Result;
import dev.sluice.host.bundle.Catalogue;
import dev.sluice.host.bundle.Generation;
import dev.sluice.host.descriptor.Resolver.Resolved;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.pass.Artifact;
import dev.sluice.transform.pass.Instrumentation;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.PassPipeline;
import dev.sluice.transform.pass.ScheduledPass;
import dev.sluice.transform.pass.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A descriptor's steps, checked against the generation of bundles that runs them. */
final class Plan {
    private final Generation generation;
    private final PassPipeline passes;
    private final List<Step.Nest> requiredNests;

    /** @param allBranches whether to install the passes of branches that are not taken, to check more than their names */
    Plan(Resolved resolved, Catalogue catalogue, boolean allBranches) {
        this.generation = catalogue.select(resolved.pins());
        this.requiredNests = resolved.requiredNests();
        Context context = new Context(generation, new Workers(1));
        List<Diagnostic> errors = new ArrayList<>(resolved.errors());
        if (allBranches) {
            check(resolved.all(), context, errors);
        } else {
            checkPassNames(resolved.all(), errors);
        }
        PassPipeline checked = check(resolved.taken(), context, errors);
        if (checked == null || !errors.isEmpty()) {
            throw new DiagnosticException(distinct(errors));
        }
        this.passes = checked;
    }

    private @Nullable PassPipeline check(Step.Nest steps, Context context, List<Diagnostic> errors) {
        try {
            return PassPipeline.check(steps, generation, context);
        } catch (DiagnosticException mistakes) {
            errors.addAll(mistakes.diagnostics());
            return null;
        }
    }

    private void checkPassNames(Step.Nest nest, List<Diagnostic> errors) {
        for (Step step : nest.steps()) {
            if (step instanceof Step.Nest inner) {
                checkPassNames(inner, errors);
            } else if (step instanceof Step.Branches fork) {
                fork.branches().forEach(branch -> checkPassNames(branch, errors));
            } else if (step instanceof Step.Run run && generation.find(PassDefinition.class, run.pass()) == null) {
                // The checker installs nothing for a pass that does not exist, and knows how to word the error.
                check(new Step.Nest(Step.ANY, run.location(), List.of(run)), Context.of(), errors);
            }
        }
    }

    private static List<Diagnostic> distinct(List<Diagnostic> errors) {
        Map<String, Diagnostic> byText = new LinkedHashMap<>();
        errors.forEach(error -> byText.putIfAbsent(error.toString(), error));
        return List.copyOf(byText.values());
    }

    Generation generation() {
        return generation;
    }

    PassPipeline passes() {
        return passes;
    }

    Result run(Operation module) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        NestWatcher watcher = new NestWatcher(module);
        try {
            List<Artifact> artifacts =
                    new PassManager(passes).instrument(watcher).run(module, diagnostics::add);
            if (artifacts.isEmpty() && !requiredNests.isEmpty() && !watcher.entered) {
                Step.Nest nest = requiredNests.get(requiredNests.size() - 1);
                throw DiagnosticException.at(
                                module.location(),
                                "the input has no '" + nest.anchor() + "', so there is nothing to compile")
                        .withNote(nest.location(), "the pipeline looks for one here");
            }
            return new Result(module, artifacts, distinct(diagnostics));
        } catch (DiagnosticException failure) {
            diagnostics.addAll(failure.diagnostics());
            // Each branch of a fork may find the same mistake.
            throw new DiagnosticException(distinct(diagnostics));
        }
    }

    /** Notices whether any nest that is not optional found an operation to work on. */
    private final class NestWatcher implements Instrumentation {
        private final Operation root;
        private volatile boolean entered;

        NestWatcher(Operation root) {
            this.root = root;
        }

        @Override
        public void before(ScheduledPass pass, Operation op) {
            for (int i = 0; !entered && op != root && i < requiredNests.size(); i++) {
                String anchor = requiredNests.get(i).anchor();
                if (anchor.equals(Step.ANY) || op.is(anchor)) {
                    entered = true;
                }
            }
        }
    }
}
