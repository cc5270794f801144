package dev.sluice.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.descriptor.Descriptor;
import dev.sluice.host.descriptor.Descriptors;
import dev.sluice.host.descriptor.Resolver;
import dev.sluice.host.descriptor.Resolver.Argument;
import dev.sluice.host.descriptor.Word;
import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.transform.pass.PassPipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor with values for its parameters. It is immutable, and any number of threads may run it at once. It is
 * checked whole before its first run, and again after each swap of bundles.
 */
public final class Pipeline {
    private final Deployment deployment;
    private final Workers workers;
    private final Descriptors descriptors;
    private final Descriptor descriptor;
    private final List<Argument> arguments;

    /** With no default it must be given. With no values it may be anything. */
    public record Parameter(String name, @Nullable String defaultValue, String description, List<String> values) {}

    Pipeline(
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

    public String description() {
        return descriptor.description();
    }

    public Path file() {
        return descriptor.file();
    }

    /** The descriptor's file, and those that it has included so far. */
    public Set<Path> files() {
        return descriptors.files();
    }

    public List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        for (Descriptor.Parameter declared : descriptor.parameters().values()) {
            Word value = declared.defaultValue();
            parameters.add(new Parameter(
                    declared.name().text(),
                    value == null ? null : value.text(),
                    declared.description(),
                    declared.values()));
        }
        return parameters;
    }

    /** This pipeline with a value for a parameter. */
    public Pipeline with(String parameter, String value) {
        return with("<parameters>", "", parameter, value);
    }

    /** As {@link #with}, for a value from {@code --set}: if it is wrong, the diagnostic quotes the command line. */
    public Pipeline withFromCommandLine(String parameter, String value) {
        return with("<command line>", "--set ", parameter, value);
    }

    private Pipeline with(String sourceName, String prefix, String parameter, String value) {
        String before = prefix + parameter + "=";
        Source source = Context.of().addSource(sourceName, (before + value).getBytes(UTF_8));
        List<Argument> more = new ArrayList<>(arguments);
        more.add(new Argument(
                new Word(parameter, source.locate(prefix.length())),
                new Word(value, source.locate(before.getBytes(UTF_8).length))));
        return new Pipeline(deployment, workers, descriptors, descriptor, more);
    }

    /** The passes that a run applies. This checks all that a run checks, and installs the bundles of those passes. */
    public PassPipeline passes() {
        return plan().passes();
    }

    /** As {@link #passes}, but checks the options and anchors in the branches that are not taken too. */
    public PassPipeline checkAllBranches() {
        return new Plan(Resolver.resolve(descriptors, descriptor, arguments), deployment.catalogue(), true).passes();
    }

    /** A context with the dialects of the bundles that this pipeline pins. */
    public Context newContext() {
        return new Context(plan().generation(), workers);
    }

    public Result run(Path input) {
        plan();
        try {
            return run(input.toString(), Files.readAllBytes(input));
        } catch (IOException e) {
            throw HostErrors.cannot("read", input, e);
        }
    }

    /** Runs on UTF-8 text, which diagnostics call {@code name}. */
    public Result run(String name, byte[] text) {
        Plan plan = plan();
        return run(plan, IrText.parseModule(new Context(plan.generation(), workers).addSource(name, text)));
    }

    /**
     * Verifies a module and runs on it, changing it in place. If its context has other bundles than this pipeline, as
     * after a swap, the run is on a copy that has this pipeline's, which the result holds.
     */
    public Result run(Operation module) {
        Plan plan = plan();
        boolean current = module.context().definitions().provider() == plan.generation();
        return run(plan, current ? module : new Context(plan.generation(), workers).adopt(module));
    }

    private static Result run(Plan plan, Operation module) {
        Verifier.verify(module);
        return plan.run(module);
    }

    private Plan plan() {
        return deployment.plan(this, catalogue -> new Plan(Resolver.resolve(descriptors, descriptor, arguments), catalogue, false));
    }
}
