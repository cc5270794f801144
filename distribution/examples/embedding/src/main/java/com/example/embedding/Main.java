package com.example.embedding;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.nio.file.Path;
import java.time.Duration;

/** Builds a kernel, compiles it with a pass of its own, and shows what a mistake looks like. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        try (Sluice sluice = Sluice.builder().pass(UseReciprocals.PASS).start()) {
            Pipeline toPtx = sluice.pipeline(Path.of("reciprocals.yaml"), """
                            extends: nvvm
                            edits:
                              - before: lower-to
                                steps: [use-reciprocals]
                            """)
                    .with("chip", "sm_90")
                    .within(Duration.ofMinutes(1));

            Operation module = Divide.build(toPtx.newContext());
            System.out.println(toPtx.run(module).artifact("divide").text());

            try {
                toPtx.run("broken.mlir", "%one = arith.constant 1.5 : i32");
            } catch (DiagnosticException failure) {
                for (Diagnostic error : failure.diagnostics()) {
                    Location.FileRange at = error.location().filePosition();
                    System.out.println((at == null ? "" : "line " + at.line() + ": ") + error.message());
                }
            }
        }
    }
}
