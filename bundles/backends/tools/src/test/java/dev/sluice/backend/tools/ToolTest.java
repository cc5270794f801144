package dev.sluice.backend.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Cancellation;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ToolTest {
    private final Operation module = IrText.parseModule(Context.of(), "module {}");

    @TempDir
    Path folder;

    private Tool script(String body) throws IOException {
        Path file = Files.writeString(folder.resolve("tool"), "#!/bin/sh\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return Tool.find(Map.of("PATH", folder.toString()), "TOOL_BIN", "tool").get(0);
    }

    @Test
    void aChosenFolderReplacesThePath() throws IOException {
        script("true");
        Path empty = Files.createDirectory(folder.resolve("empty"));
        assertThat(Tool.find(Map.of("PATH", folder.toString(), "TOOL_BIN", empty.toString()), "TOOL_BIN", "tool"))
                .isEmpty();
        assertThat(Tool.find(Map.of("TOOL_BIN", folder.toString()), "TOOL_BIN", "tool"))
                .hasSize(1);
    }

    @Test
    void relativePathEntriesAreIgnored() throws IOException {
        script("true");
        String relative = Path.of("").toAbsolutePath().relativize(folder).toString();
        assertThat(Tool.find(Map.of("PATH", relative), "TOOL_BIN", "tool")).isEmpty();
    }

    @Test
    void argumentsArriveAsTheyAre() throws IOException {
        try (Scratch scratch = new Scratch(module)) {
            assertThat(script("printf '%s|' \"$@\"").run(scratch, List.of("a b", "$HOME;")))
                    .isEqualTo("a b|$HOME;|");
        }
    }

    @Test
    @Timeout(30)
    void cancellingKillsItAndWhatItStarted() throws Exception {
        Path pid = folder.resolve("pid");
        Tool tool = script("sleep 600 & echo $! > \"$1.new\"; mv \"$1.new\" \"$1\"; wait");
        Cancellation cancellation = new Cancellation();
        Scratch scratch = new Scratch(module);
        FutureTask<String> run = new FutureTask<>(() -> {
            try (scratch) {
                return tool.run(scratch, List.of(pid.toString()));
            }
        });
        cancellation.newThread("tool", run).start();
        while (!Files.exists(pid)) {
            Thread.sleep(5);
        }
        cancellation.cancel();

        // The output ends only once the grandchild, which shares it, is dead too.
        assertThatThrownBy(run::get).hasCauseInstanceOf(CancellationException.class);
        assertThat(scratch.folder()).doesNotExist();
    }

    @Test
    void aCrashIsADiagnosticAndLeavesNoFiles() throws IOException {
        Tool tool = script("touch half-written; echo 'cannot select' >&2; echo 'Stack dump:' >&2; kill -KILL $$");
        Scratch scratch = new Scratch(module);
        try (scratch) {
            assertThatThrownBy(() -> tool.run(scratch, List.of()))
                    .isInstanceOf(DiagnosticException.class)
                    .hasMessageContaining(":1:1: error")
                    .hasMessageContaining("tool failed with status 137: cannot select")
                    .hasMessageNotContaining("Stack dump");
        }
        assertThat(scratch.folder()).doesNotExist();
    }
}
