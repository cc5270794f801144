package dev.sluice.host.descriptor;

import dev.sluice.host.bundle.Pin;
import dev.sluice.host.descriptor.Descriptor.Entry;
import dev.sluice.host.descriptor.Descriptor.Setting;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.pass.Step;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Turns a descriptor and the values of its parameters into steps. It follows the branches that are not taken as well, as
 * if their conditions held, so that a mistake in one does not wait for the day when it is taken.
 */
public final class Resolver {
    private final Descriptors descriptors;
    private final List<Diagnostic> errors = new ArrayList<>();
    private final List<Pin> pins = new ArrayList<>();
    private final List<Step.Nest> requiredNests = new ArrayList<>();
    private final List<Path> including = new ArrayList<>();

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
    private record Sink(@Nullable List<Step> taken, List<Step> all) {}

    private Resolver(Descriptors descriptors) {
        this.descriptors = descriptors;
    }

    public static Resolved resolve(Descriptors descriptors, Descriptor descriptor, List<Argument> arguments) {
        Resolver resolver = new Resolver(descriptors);
        List<Step> taken = new ArrayList<>();
        List<Step> all = new ArrayList<>();
        Location top = Location.file(descriptors.context(), descriptor.file().toString(), 1, 1);
        resolver.expand(descriptor, Scope.bind(descriptor, arguments, null, top), new Sink(taken, all), top);
        return new Resolved(
                new Step.Nest("builtin.module", top, taken),
                new Step.Nest("builtin.module", top, all),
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
        steps(descriptor.steps(), scope, sink);
        including.remove(identity);
    }

    private void steps(List<Entry> entries, Scope scope, Sink sink) {
        for (Entry entry : entries) {
            try {
                Scope assumed = scope.assuming(entry.when());
                step(entry, assumed, assumed == scope ? sink : new Sink(null, sink.all()));
            } catch (DiagnosticException mistake) {
                errors.addAll(mistake.diagnostics());
            }
        }
    }

    private void step(Entry entry, Scope scope, Sink sink) {
        List<Step> taken = sink.taken();
        if (entry instanceof Descriptor.Run run) {
            Word pass = scope.substitute(run.pass());
            Step step = new Step.Run(pass.text(), pass.location(), options(run.options(), scope));
            sink.all().add(step);
            if (taken != null) {
                taken.add(step);
            }
        } else if (entry instanceof Descriptor.Include include) {
            include(include, scope, sink);
        } else if (entry instanceof Descriptor.Nest nest) {
            Word anchor = scope.substitute(nest.anchor());
            List<Step> innerTaken = new ArrayList<>();
            Sink inner = new Sink(taken == null ? null : innerTaken, new ArrayList<>());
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
