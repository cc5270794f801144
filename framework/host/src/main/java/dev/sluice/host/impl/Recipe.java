package dev.sluice.host.impl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.descriptor.Descriptor;
import dev.sluice.host.descriptor.Descriptors;
import dev.sluice.host.descriptor.Resolver;
import dev.sluice.host.descriptor.Resolver.Argument;
import dev.sluice.host.descriptor.Word;
import dev.sluice.ir.Context;
import dev.sluice.ir.Workers;
import dev.sluice.ir.diagnostic.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A descriptor and its arguments, from which a plan is made for each generation of bundles. */
final class Recipe {
    private final Deployment deployment;
    private final Workers workers;
    private final Descriptors descriptors;
    private final Descriptor descriptor;
    private final List<Argument> arguments;

    Recipe(
            Deployment deployment,
            Workers workers,
            Descriptors descriptors,
            Descriptor descriptor,
            List<Argument> arguments) {
        this.deployment = deployment;
        this.workers = workers;
        this.descriptors = descriptors;
        this.descriptor = descriptor;
        this.arguments = arguments;
    }

    Descriptor descriptor() {
        return descriptor;
    }

    Set<Path> files() {
        return descriptors.files();
    }

    /** With one more argument, which diagnostics quote after {@code prefix}, as a line of {@code sourceName}. */
    Recipe with(String sourceName, String prefix, String parameter, String value) {
        String before = prefix + parameter + "=";
        Source source = Context.of().addSource(sourceName, (before + value).getBytes(UTF_8));
        List<Argument> more = new ArrayList<>(arguments);
        more.add(new Argument(
                new Word(parameter, source.locate(prefix.length())),
                new Word(value, source.locate(before.getBytes(UTF_8).length))));
        return new Recipe(deployment, workers, descriptors, descriptor, more);
    }

    Plan plan() {
        return deployment.plan(
                this, catalogue -> new Plan(Resolver.resolve(descriptors, descriptor, arguments), catalogue, false));
    }

    Plan planAllBranches() {
        return new Plan(Resolver.resolve(descriptors, descriptor, arguments), deployment.catalogue(), true);
    }

    Context newContext(Plan plan) {
        return new Context(plan.generation(), workers);
    }
}
