package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.text.IrText;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Artifact;
import dev.sluice.transform.pass.PassCrashException;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.PassPipeline;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReproducerTest {
    @Test
    void aPassThatThrowsLeavesTheInputAsItWas(@TempDir Path folder) throws IOException {
        Context context = Context.of();
        Extensions passes = Extensions.of(PassDefinition.named("buggy").running(run -> {
            run.op().region(0).entry().terminator().erase();
            throw new IllegalStateException("broken");
        }));
        PassPipeline pipeline = PassPipeline.parse("builtin.module(buggy)", passes, context);
        Operation module = IrText.parseModule(context, "module { module @inner {} }");
        Path file = folder.resolve("again.mlir");
        Console console = new Console(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
        Reproducer reproducer = new Reproducer(pipeline, module);

        assertThatThrownBy(() -> reproducer.guard(() -> run(pipeline, module), file.toString(), console))
                .isInstanceOf(PassCrashException.class);

        Source saved = context.addSource("again.mlir", Files.readAllBytes(file));
        PassPipeline again = PassPipeline.parse(Reproducer.pipelineOf(saved), passes, context);
        Operation input = IrText.parseModule(saved);
        assertThat(IrText.print(input)).contains("@inner");
        assertThatThrownBy(() -> run(again, input)).hasRootCauseMessage("broken");
    }

    private static List<Artifact> run(PassPipeline pipeline, Operation module) {
        return new PassManager(pipeline).run(module, warning -> {});
    }
}
