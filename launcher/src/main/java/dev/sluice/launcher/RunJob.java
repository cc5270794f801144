package dev.sluice.launcher;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Result;
import dev.sluice.host.Sluice;
import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.Workers;
import dev.sluice.ir.bytecode.Bytecode;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@code run} or {@code watch} command line asks for, and the doing of it. */
final class RunJob {
    private final @Nullable String file;
    private final @Nullable String folder;
    private final List<String> settings;
    private final List<String> operands;

    RunJob(Arguments arguments) {
        file = arguments.value("o");
        folder = arguments.value("d");
        settings = arguments.values("set");
        arguments.refuseOthers();
        operands = arguments.operands();
        if (operands.size() < 2) {
            throw new UsageException("expected a descriptor and at least one input file, or - for standard input");
        }
        if (file != null && folder != null) {
            throw new UsageException("give either -o or -d, not both");
        }
        if (file != null && !file.equals(Output.STANDARD)) {
            refuseOverwriting(file, operands);
        }
    }

    private static void refuseOverwriting(String output, List<String> inputs) {
        Path target = Arguments.path(output);
        for (String input : inputs) {
            Path source = Arguments.path(input);
            try {
                if (Files.isRegularFile(target) && Files.exists(source) && Files.isSameFile(source, target)) {
                    throw new UsageException("-o would overwrite the input '" + input + "'; name another file");
                }
            } catch (IOException e) {
                throw HostErrors.cannot("read", source, e);
            }
        }
    }

    String descriptor() {
        return operands.get(0);
    }

    List<String> inputs() {
        return operands.subList(1, operands.size());
    }

    Pipeline pipeline(Sluice sluice) {
        return configure(sluice, descriptor(), settings);
    }

    /** Returns false if it has reported an error. */
    boolean run(Pipeline pipeline, Console console) {
        List<Product> products = compile(pipeline, inputs(), console);
        if (products == null) {
            return false;
        }
        if (folder != null) {
            OutputFolder.write(Arguments.path(folder), products);
            return true;
        }
        checkFitsOneStream(products, file);
        return Output.write(file, console, out -> {
            for (Product product : products) {
                product.content().writeTo(out);
            }
            return true;
        });
    }

    /** A descriptor's pipeline with the values of {@code --set}. */
    static Pipeline configure(Sluice sluice, String descriptor, List<String> settings) {
        Pipeline pipeline = sluice.pipeline(descriptor);
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            if (equals <= 0) {
                throw new UsageException("expected NAME=VALUE after --set, but found '" + setting + "'");
            }
            pipeline = pipeline.withFromCommandLine(setting.substring(0, equals), setting.substring(equals + 1));
        }
        return pipeline;
    }

    /** Null if any input failed. Every input is tried, so that one run shows all errors. */
    private static @Nullable List<Product> compile(Pipeline pipeline, List<String> inputs, Console console) {
        Workers workers = pipeline.newContext().workers();
        List<Outcome> outcomes =
                Stream.generate(Outcome::new).limit(inputs.size()).toList();
        workers.forEach(inputs.size(), index -> outcomes.get(index).compile(pipeline, inputs.get(index), console));
        List<Product> products = new ArrayList<>();
        boolean failed = false;
        for (Outcome outcome : outcomes) {
            console.report(outcome.diagnostics);
            products.addAll(outcome.products);
            failed |= outcome.products.isEmpty();
        }
        return failed ? null : products;
    }

    private static void checkFitsOneStream(List<Product> products, @Nullable String file) {
        if (file != null && products.size() > 1) {
            throw HostErrors.error("-o takes exactly one output, but there are " + products.size() + " ("
                    + products.get(0).fileName() + ", " + products.get(1).fileName()
                    + (products.size() > 2 ? ", ..." : "") + "); use -d DIR");
        }
        for (Product product : products) {
            if (file == null && !product.isText()) {
                throw HostErrors.error(product.fileName() + " is not text; use -o FILE or -d DIR");
            }
        }
    }

    /** What one input gave. It has no products if it failed. */
    private static final class Outcome {
        private List<Product> products = List.of();
        private List<Diagnostic> diagnostics = List.of();

        void compile(Pipeline pipeline, String input, Console console) {
            try {
                Result result = pipeline.run(
                        Bytecode.readOrParse(Input.read(input, console).addTo(pipeline.newContext())));
                products = Product.of(result, input);
                diagnostics = result.warnings();
            } catch (DiagnosticException failure) {
                diagnostics = failure.diagnostics();
            }
        }
    }
}
