package dev.sluice.transform.pass;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.extension.Offer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves the names and values of a pipeline, collecting every mistake rather than stopping at the first. */
final class PipelineChecker {
    private final Extensions extensions;
    private final Context context;
    private final boolean nestsImplicitly;
    private final List<Diagnostic> errors = new ArrayList<>();

    PipelineChecker(Extensions extensions, Context context, boolean nestsImplicitly) {
        this.extensions = extensions;
        this.context = context;
        this.nestsImplicitly = nestsImplicitly;
    }

    PassPipeline check(Step.Nest root) {
        PassPipeline pipeline = nest(root);
        if (!errors.isEmpty()) {
            throw new DiagnosticException(errors);
        }
        return pipeline;
    }

    private PassPipeline nest(Step.Nest nest) {
        // Below a wrong anchor, complaints about where each pass runs would only be noise.
        String anchor = isAnchor(nest) ? nest.anchor() : Step.ANY;
        List<Stage> stages = new ArrayList<>();
        for (Step step : nest.steps()) {
            if (step instanceof Step.Nest inner) {
                stages.add(nest(inner));
            } else if (step instanceof Step.Branches fork) {
                stages.add(new Fork(
                        fork.location(),
                        fork.branches().stream().map(this::nest).toList()));
            } else if (step instanceof Step.Run run) {
                ScheduledPass pass = pass(run);
                if (pass != null) {
                    place(pass, anchor, stages);
                }
            }
        }
        return new PassPipeline(anchor, nest.location(), stages);
    }

    private boolean isAnchor(Step.Nest nest) {
        String name = nest.anchor();
        if (name.equals(Step.ANY)) {
            return true;
        }
        OpKind kind = context.definitions().findOp(name);
        if (kind == null || !kind.isRegistered()) {
            error(
                    nest.location(),
                    "unknown operation '" + name + "'" + context.definitions().suggestOp(name));
            return false;
        }
        if (!kind.has(Trait.ISOLATED_FROM_ABOVE)) {
            error(nest.location(), "passes cannot run on '" + name + "', since it is not isolated from above");
            return false;
        }
        return true;
    }

    private void place(ScheduledPass pass, String anchor, List<Stage> stages) {
        List<String> wanted = pass.definition().anchors();
        if (anchor.equals(Step.ANY) || pass.definition().runsOn(anchor)) {
            stages.add(pass);
        } else if (nestsImplicitly) {
            for (String opName : wanted) {
                stages.add(new PassPipeline(opName, pass.location(), List.of(pass)));
            }
        } else {
            error(
                    pass.location(),
                    "pass '" + pass.name() + "' runs on '" + String.join("' or '", wanted) + "', not on '" + anchor
                            + "'; put it in a nest for '" + wanted.get(0) + "'");
        }
    }

    private @Nullable ScheduledPass pass(Step.Run run) {
        Offer<PassDefinition> offer = extensions.find(PassDefinition.class, run.pass());
        if (offer == null) {
            error(
                    run.location(),
                    "unknown pass '" + run.pass() + "'"
                            + Suggestions.didYouMean(run.pass(), extensions.names(PassDefinition.class)));
            return null;
        }
        PassDefinition definition = offer.get();
        int errorsBefore = errors.size();
        PassOptions options = options(definition, run.options());
        if (errors.size() > errorsBefore) {
            return null;
        }
        try {
            Pass pass = definition.create(options, extensions);
            return new ScheduledPass(definition, offer.bundle(), options, run.location(), pass);
        } catch (IllegalArgumentException rejected) {
            error(run.location(), "pass '" + run.pass() + "': " + rejected.getMessage());
        } catch (DiagnosticException rejected) {
            errors.addAll(rejected.diagnostics());
        } catch (RuntimeException | LinkageError bug) {
            throw new PassCrashException(run.pass(), offer.bundle(), bug);
        }
        return null;
    }

    private PassOptions options(PassDefinition definition, List<Step.Option> written) {
        Map<String, Object> values = new HashMap<>();
        for (Step.Option given : written) {
            PassOption<?> option = definition.option(given.name());
            if (option == null) {
                error(
                        given.location(),
                        "pass '" + definition.name() + "' has no option '" + given.name() + "'"
                                + optionHint(definition, given.name()));
            } else if (values.containsKey(given.name())) {
                error(given.location(), "option '" + given.name() + "' is given twice");
            } else {
                try {
                    values.put(given.name(), option.parse(given.text(), context));
                } catch (IllegalArgumentException wrong) {
                    error(
                            given.valueLocation(),
                            "option '" + given.name() + "' of pass '" + definition.name() + "': " + wrong.getMessage());
                }
            }
        }
        return new PassOptions(values);
    }

    private static String optionHint(PassDefinition definition, String given) {
        List<String> names = new ArrayList<>();
        for (PassOption<?> option : definition.options()) {
            names.add(option.name());
        }
        String hint = Suggestions.didYouMean(given, names);
        return !hint.isEmpty() ? hint : names.isEmpty() ? "; it takes none" : "; it takes " + String.join(", ", names);
    }

    private void error(Location location, String message) {
        errors.add(Diagnostic.error(location, message));
    }
}
