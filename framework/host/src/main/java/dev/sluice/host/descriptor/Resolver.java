package dev.sluice.host.descriptor;

import dev.sluice.host.bundle.Pin;
import dev.sluice.host.descriptor.Descriptor.Edit.Place;
import dev.sluice.host.descriptor.Descriptor.Entry;
import dev.sluice.host.descriptor.Descriptor.Setting;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.pass.Step;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Turns a descriptor and the values of its parameters into steps. It follows the branches that are not taken as well, as
 * if their conditions held, so that a mistake in one does not wait for the day when it is taken.
 */
public final class Resolver {
    private static final String ROOT = "builtin.module";

    private final Descriptors descriptors;
    private final List<Diagnostic> errors = new ArrayList<>();
    private final List<Pin> pins = new ArrayList<>();
    private final List<Step.Nest> requiredNests = new ArrayList<>();
    private final List<Path> including = new ArrayList<>();
    private final Edits edits = new Edits();

    /** A value that the user gives to a parameter. */
    public record Argument(Word name, Word value) {}

    /**
     * The steps of a descriptor, with what checking and running them needs.
     *
     * @param taken the steps to run
     * @param all those of every branch
     * @param requiredNests the nests in {@code taken} that are not optional
     * @param errors mistakes whose steps were left out
     */
    public record Resolved(
            Step.Nest taken, Step.Nest all, List<Pin> pins, List<Step.Nest> requiredNests, List<Diagnostic> errors) {}

    /** Where steps are collected. In a branch that is not taken, there is no {@code taken}. */
    private record Sink(@Nullable List<Step> taken, List<Step> all, boolean isNested) {
        void add(Step step) {
            all.add(step);
            if (taken != null) {
                taken.add(step);
            }
        }
    }

    private Resolver(Descriptors descriptors) {
        this.descriptors = descriptors;
    }

    public static Resolved resolve(Descriptors descriptors, Descriptor descriptor, List<Argument> arguments) {
        Resolver resolver = new Resolver(descriptors);
        List<Step> taken = new ArrayList<>();
        List<Step> all = new ArrayList<>();
        Location top = Location.file(descriptors.context(), descriptor.file().toString(), 1, 1);
        resolver.expand(descriptor, Scope.bind(descriptor, arguments, null, top), new Sink(taken, all, false), top);
        return new Resolved(
                new Step.Nest(ROOT, top, taken),
                new Step.Nest(ROOT, top, all),
                resolver.pins,
                resolver.requiredNests,
                resolver.errors);
    }

    private void expand(Descriptor descriptor, Scope scope, Sink sink, Location from) {
        Path identity;
        try {
            identity = descriptor.file().toRealPath();
        } catch (IOException notAFile) {
            // A pipe, as from a shell's process substitution, has no real path.
            identity = descriptor.file();
        }
        if (including.contains(identity)) {
            StringJoiner circle = new StringJoiner(" -> ", "descriptors include each other in a circle: ", "");
            including
                    .subList(including.indexOf(identity), including.size())
                    .forEach(file -> circle.add(String.valueOf(file.getFileName())));
            throw DiagnosticException.at(
                    from, circle.add(String.valueOf(identity.getFileName())).toString());
        }
        if (sink.taken() != null) {
            pins.addAll(descriptor.pins());
        }
        including.add(identity);
        edits.during(scope, errors, () -> steps(descriptor.steps(), scope, sink));
        including.remove(identity);
    }

    private void steps(List<Entry> entries, Scope scope, Sink sink) {
        for (Entry entry : entries) {
            try {
                Scope assumed = scope.assuming(entry.when());
                if (assumed != null) {
                    editedStep(entry, assumed, assumed == scope ? sink : new Sink(null, sink.all(), sink.isNested()));
                }
            } catch (DiagnosticException mistake) {
                errors.addAll(mistake.diagnostics());
            }
        }
    }

    private void editedStep(Entry entry, Scope scope, Sink sink) {
        edits.at(Place.BEFORE, entry).forEach(edit -> insert(edit, sink));
        List<Edits.Active> replacements = edits.at(Place.INSTEAD, entry);
        if (replacements.isEmpty()) {
            step(entry.action(), scope, sink);
        } else {
            insert(replacements.get(0), sink);
        }
        edits.at(Place.AFTER, entry).forEach(edit -> insert(edit, sink));
    }

    private void insert(Edits.Active edit, Sink sink) {
        edits.within(edit, () -> steps(edit.edit().steps(), edit.scope(), sink));
    }

    private void step(Descriptor.Action action, Scope scope, Sink sink) {
        if (action instanceof Descriptor.Run run) {
            Word pass = scope.substitute(run.pass());
            sink.add(new Step.Run(pass.text(), pass.location(), options(run.options(), scope)));
        } else if (action instanceof Descriptor.Include include) {
            include(include, scope, sink);
        } else if (action instanceof Descriptor.Nest nest) {
            nest(nest, scope, sink);
        } else if (action instanceof Descriptor.Fork fork) {
            fork(fork, scope, sink);
        } else if (action instanceof Descriptor.Passes passes) {
            // A whole pipeline is wrapped in the operation that it runs on.
            List<Step> steps = !sink.isNested()
                            && passes.steps().size() == 1
                            && passes.steps().get(0) instanceof Step.Nest whole
                            && whole.anchor().equals(ROOT)
                    ? whole.steps()
                    : passes.steps();
            steps.forEach(step -> sink.add(substituted(step, scope)));
        }
    }

    private void nest(Descriptor.Nest nest, Scope scope, Sink sink) {
        Word anchor = scope.substitute(nest.anchor());
        List<Step> taken = sink.taken();
        List<Step> innerTaken = new ArrayList<>();
        Sink inner = new Sink(taken == null ? null : innerTaken, new ArrayList<>(), true);
        steps(nest.steps(), scope, inner);
        sink.all().add(new Step.Nest(anchor.text(), anchor.location(), inner.all()));
        if (taken != null && !innerTaken.isEmpty()) {
            Step.Nest step = new Step.Nest(anchor.text(), anchor.location(), innerTaken);
            taken.add(step);
            if (!nest.optional()) {
                requiredNests.add(step);
            }
        }
    }

    private void fork(Descriptor.Fork fork, Scope scope, Sink sink) {
        Word variable = fork.variable().name();
        if (sink.isNested()) {
            throw DiagnosticException.at(
                    variable.location(), "a fork cannot be within a nest; put the nest within the fork");
        }
        List<Step> taken = sink.taken();
        List<Step.Nest> branches = new ArrayList<>();
        for (Word value : branchValues(fork.variable(), scope)) {
            List<Step> branch = new ArrayList<>();
            int errorsBefore = errors.size();
            steps(
                    fork.steps(),
                    scope.with(variable, value),
                    new Sink(taken == null ? null : branch, sink.all(), false));
            if (taken != null && branch.isEmpty() && errors.size() == errorsBefore) {
                errors.add(Diagnostic.error(
                                value.location(),
                                "no step of the fork is for the " + variable.text() + " '" + value.text() + "'")
                        .withNote(variable.location(), "the fork is here"));
            }
            branches.add(new Step.Nest(ROOT, variable.location(), branch));
        }
        if (taken != null) {
            taken.add(new Step.Branches(variable.location(), branches));
        }
    }

    /** A parameter's one value may stand for several, with commas between them. */
    private static List<Word> branchValues(Setting variable, Scope scope) {
        Map<String, Word> values = new LinkedHashMap<>();
        for (Word written : variable.values()) {
            Word joined = scope.substitute(written);
            for (String value : joined.text().split(",", -1)) {
                if (values.put(value.strip(), new Word(value.strip(), joined.location())) != null) {
                    throw DiagnosticException.at(
                            joined.location(),
                            "the " + variable.name().text() + " '" + value.strip() + "' is given twice");
                }
            }
        }
        if (values.isEmpty()) {
            throw DiagnosticException.at(variable.valueLocation(), "expected at least one value");
        }
        return List.copyOf(values.values());
    }

    /** Parameters are filled in after the string is read, so that a value can never add to its passes. */
    private static Step substituted(Step step, Scope scope) {
        if (step instanceof Step.Nest nest) {
            return new Step.Nest(
                    nest.anchor(),
                    nest.location(),
                    nest.steps().stream()
                            .map(inner -> substituted(inner, scope))
                            .toList());
        }
        Step.Run run = (Step.Run) step;
        List<Step.Option> options = new ArrayList<>();
        for (Step.Option option : run.options()) {
            Word value = scope.substitute(new Word(option.text(), option.valueLocation()));
            options.add(Step.Option.of(option.name(), option.location(), value.text(), value.location()));
        }
        return new Step.Run(run.pass(), run.location(), options);
    }

    private void include(Descriptor.Include include, Scope scope, Sink sink) {
        Word target = scope.substitute(include.target());
        Descriptor included = descriptors.find(target, scope.descriptor());
        List<Argument> arguments = new ArrayList<>();
        for (Setting argument : include.arguments()) {
            if (argument.isList()) {
                throw DiagnosticException.at(argument.valueLocation(), "expected a single value");
            }
            arguments.add(new Argument(
                    argument.name(), scope.substitute(argument.values().get(0))));
        }
        expand(included, Scope.bind(included, arguments, scope, target.location()), sink, target.location());
    }

    private static List<Step.Option> options(List<Setting> settings, Scope scope) {
        List<Step.Option> options = new ArrayList<>();
        for (Setting setting : settings) {
            Word name = setting.name();
            List<String> items = new ArrayList<>();
            Location blamed = setting.valueLocation();
            for (Word written : setting.values()) {
                Word value = scope.substitute(written);
                items.add(value.text());
                if (!value.location().equals(written.location())) {
                    blamed = value.location();
                }
            }
            options.add(
                    setting.isList()
                            ? Step.Option.ofList(name.text(), name.location(), items, blamed)
                            : Step.Option.of(name.text(), name.location(), items.get(0), blamed));
        }
        return options;
    }
}
