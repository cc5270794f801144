package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.transform.pass.PassCrashException;
import dev.sluice.transform.pass.PassPipeline;
import java.util.function.Supplier;

/** A module as it was before a pipeline ran, under a comment that holds the pipeline. */
final class Reproducer {
    static final String FLAG = "mlir-pass-pipeline-crash-reproducer";

    private static final String PIPELINE = "// pipeline: ";

    private final String text;

    Reproducer(PassPipeline pipeline, Operation module) {
        // As a string attribute, any option stays on the one line.
        this.text = PIPELINE + IrText.print(StringAttr.of(module.context(), pipeline.toString()))
                + "\n// To run it again: pipeline opt --run-reproducer FILE\n"
                + IrText.print(module, new PrintOptions(false, true, false));
    }

    /** Runs the passes, and writes the reproducer to {@code file} if they fail. */
    <T> T guard(Supplier<T> passes, String file, Console console) {
        try {
            return passes.get();
        } catch (DiagnosticException | PassCrashException failure) {
            try {
                Output.write(file, console, out -> {
                    out.write(text.getBytes(UTF_8));
                    return true;
                });
                console.err().print("note: wrote a reproducer to '" + file + "'; run it with --run-reproducer\n");
            } catch (DiagnosticException unwritable) {
                console.report(unwritable.diagnostics());
            }
            throw failure;
        }
    }

    static String pipelineOf(Source source) {
        String first = new String(source.text(), UTF_8).lines().findFirst().orElse("");
        if (first.startsWith(PIPELINE)
                && IrText.parseAttribute(source.context(), first.substring(PIPELINE.length()))
                        instanceof StringAttr pipeline) {
            return pipeline.value();
        }
        throw DiagnosticException.at(
                source.locate(0), "this is not a reproducer, whose first line is " + PIPELINE + "\"PIPELINE\"");
    }
}
