package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.Sluice;
import dev.sluice.ir.Context;
import dev.sluice.ir.Workers;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.bytecode.Bytecode;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.launcher.Arguments.Flag;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Artifact;
import dev.sluice.transform.pass.IrDumper;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.PassPipeline;
import dev.sluice.transform.pass.PassTimer;
import dev.sluice.transform.pass.PipelineParser;
import dev.sluice.transform.pass.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@code pipeline opt}, which stands in for mlir-opt. */
final class OptCommand implements Command {
    private static final String COMMAND_LINE = "<command line>";

    @Override
    public List<String> flagsWithValues() {
        return List.of("o", "pass-pipeline", "p", "mlir-print-ir-before", "mlir-print-ir-after", Reproducer.FLAG);
    }

    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        Filter filter = new Filter(arguments);
        Extensions extensions = sluice.extensions();
        List<String> passNames = extensions.names(PassDefinition.class);
        PrintOptions printing = new PrintOptions(
                arguments.isOn("mlir-print-op-generic"),
                arguments.isOn("mlir-print-debuginfo"),
                arguments.isOn("mlir-print-local-scope"));
        Set<String> dumpBefore = passesToDump(arguments, "mlir-print-ir-before", passNames);
        Set<String> dumpAfter = passesToDump(arguments, "mlir-print-ir-after", passNames);
        IrDumper.Choices dumping = new IrDumper.Choices(
                arguments.isOn("mlir-print-ir-after-change"),
                arguments.isOn("mlir-print-ir-after-failure"),
                arguments.isOn("mlir-print-ir-module-scope"));
        if (dumping.onlyAfterFailure() && dumpAfter.isEmpty()) {
            dumpAfter.addAll(passNames);
        }
        String reproducer = arguments.value(Reproducer.FLAG);
        boolean reproducing = arguments.isOn("run-reproducer");
        boolean bytecode = arguments.isOn("emit-bytecode");
        boolean timing = arguments.isOn("mlir-timing");
        boolean verifyEach = arguments.isOn("verify-each", true);
        boolean dumpPipeline = arguments.isOn("dump-pass-pipeline");
        Context context =
                arguments.isOn("mlir-disable-threading") ? sluice.newContext(new Workers(1)) : sluice.newContext();
        PassPipeline given = pipeline(arguments, passNames, extensions, context);
        if (reproducing && !given.stages().isEmpty()) {
            throw new UsageException("--run-reproducer takes the pipeline from the file, so no flag may add passes");
        }
        Source source = filter.read(context, console);
        PassPipeline pipeline =
                reproducing ? PassPipeline.parse(Reproducer.pipelineOf(source), extensions, context) : given;
        if (dumpPipeline) {
            console.err().print(pipeline + "\n");
        }

        PassManager passes = new PassManager(pipeline).verifyEach(verifyEach);
        if (!dumpBefore.isEmpty() || !dumpAfter.isEmpty()) {
            passes.instrument(
                    new IrDumper(dumpBefore::contains, dumpAfter::contains, dumping, printing, console.err()));
        }
        PassTimer timer = timing ? new PassTimer(pipeline) : null;
        if (timer != null) {
            passes.instrument(timer);
        }
        boolean succeeded = filter.run(source, console, (module, out, warnings) -> {
            List<Artifact> artifacts = reproducer == null
                    ? passes.run(module, warnings)
                    : new Reproducer(pipeline, module).guard(() -> passes.run(module, warnings), reproducer, console);
            if (!artifacts.isEmpty()) {
                warnings.accept(Diagnostic.warning(
                        artifacts.get(0).location(),
                        "'opt' prints only IR; use 'pipeline run' to get "
                                + artifacts.get(0).fileName()));
            }
            if (!verifyEach) {
                // Custom syntax relies on valid IR.
                Verifier.verify(module);
            }
            if (bytecode) {
                out.write(Bytecode.write(module));
            } else {
                IrText.print(module, printing, out);
            }
        });
        if (timer != null) {
            console.err().print(timer);
        }
        return succeeded;
    }

    /** Takes the last flags, and refuses any that remain, before it installs a pass. */
    private static PassPipeline pipeline(
            Arguments arguments, List<String> passNames, Extensions extensions, Context context) {
        List<Flag> strings = arguments.take(List.of("pass-pipeline", "p"));
        List<Flag> flags = arguments.take(passNames);
        arguments.refuseOthers();
        if (strings.size() > 1 || (strings.size() == 1 && !flags.isEmpty())) {
            throw new UsageException("--pass-pipeline holds the whole pipeline, so no other flag may add passes");
        }
        String string = strings.isEmpty() ? "" : requireNonNull(strings.get(0).value());
        if (!string.isBlank()) {
            return PassPipeline.parse(string, extensions, context);
        }
        List<Step> steps = new ArrayList<>();
        for (Flag flag : flags) {
            // A context holds one text for each name, and each flag is to be quoted on its own.
            steps.add(PipelineParser.parseFlag(Context.of(), COMMAND_LINE, flag.written()));
        }
        return PassPipeline.checkNestingImplicitly(
                new Step.Nest("builtin.module", Location.unknown(context), steps), extensions, context);
    }

    private static Set<String> passesToDump(Arguments arguments, String flag, List<String> passNames) {
        Set<String> names = new HashSet<>(arguments.isOn(flag + "-all") ? passNames : List.of());
        for (String value : arguments.values(flag)) {
            for (String name : value.split(",", -1)) {
                if (!passNames.contains(name)) {
                    throw new UsageException(
                            "unknown pass '" + name + "' after --" + flag + Suggestions.didYouMean(name, passNames));
                }
                names.add(name);
            }
        }
        return names;
    }
}
