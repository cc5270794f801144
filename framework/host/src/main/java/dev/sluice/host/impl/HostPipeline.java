package dev.sluice.host.impl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Result;
import dev.sluice.host.descriptor.Descriptor;
import dev.sluice.host.descriptor.Word;
import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.bytecode.Bytecode;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.transform.pass.PassPipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The one implementation of {@link Pipeline}. */
final class HostPipeline implements Pipeline {
    private final Recipe recipe;
    private final Runner runner;
    private final Limits limits;

    HostPipeline(Recipe recipe, Runner runner, Limits limits) {
        this.recipe = recipe;
        this.runner = runner;
        this.limits = limits;
    }

    @Override
    public String description() {
        return recipe.descriptor().description();
    }

    @Override
    public Path file() {
        return recipe.descriptor().file();
    }

    @Override
    public Set<Path> files() {
        return recipe.files();
    }

    @Override
    public List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        for (Descriptor.Parameter declared : recipe.descriptor().parameters().values()) {
            Word value = declared.defaultValue();
            parameters.add(new Parameter(
                    declared.name().text(),
                    value == null ? null : value.text(),
                    declared.description(),
                    declared.values()));
        }
        return parameters;
    }

    @Override
    public Pipeline with(String parameter, String value) {
        return new HostPipeline(recipe.with("<parameters>", "", parameter, value), runner, limits);
    }

    @Override
    public Pipeline withFromCommandLine(String parameter, String value) {
        return new HostPipeline(recipe.with("<command line>", "--set ", parameter, value), runner, limits);
    }

    @Override
    public Pipeline within(Duration limit) {
        return new HostPipeline(recipe, runner, new Limits(limit, limits.cancellation()));
    }

    @Override
    public Pipeline cancelledBy(Cancellation cancellation) {
        return new HostPipeline(recipe, runner, new Limits(limits.time(), cancellation));
    }

    @Override
    public PassPipeline passes() {
        return runner.run(recipe::plan).passes();
    }

    @Override
    public PassPipeline checkAllBranches() {
        return runner.run(recipe::planAllBranches).passes();
    }

    @Override
    public Context newContext() {
        return recipe.newContext(runner.run(recipe::plan));
    }

    @Override
    public Operation parse(String name, String text) {
        return runner.run(limits, () -> parse(recipe.plan(), name, text.getBytes(UTF_8)));
    }

    private Operation parse(Plan plan, String name, byte[] text) {
        return verified(Bytecode.readOrParse(recipe.newContext(plan).addSource(name, text)));
    }

    @Override
    public Result run(Path input) {
        return runner.run(limits, () -> {
            Plan plan = recipe.plan();
            try {
                return plan.run(parse(plan, input.toString(), Files.readAllBytes(input)));
            } catch (IOException e) {
                throw HostErrors.cannot("read", input, e);
            }
        });
    }

    @Override
    public Result run(String name, byte[] text) {
        return runner.run(limits, () -> {
            Plan plan = recipe.plan();
            return plan.run(parse(plan, name, text));
        });
    }

    @Override
    public Result run(Operation module) {
        return runner.run(limits, () -> {
            Plan plan = recipe.plan();
            boolean current = module.context().definitions().provider() == plan.generation();
            return plan.run(verified(current ? module : recipe.newContext(plan).adopt(module)));
        });
    }

    private static Operation verified(Operation module) {
        Verifier.verify(module);
        return module;
    }

    @Override
    public String print(Operation op) {
        return runner.run(limits, () -> IrText.print(op));
    }
}
