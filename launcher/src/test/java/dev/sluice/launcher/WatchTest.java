package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.host.Sluice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class WatchTest {
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private void await(String text) throws InterruptedException {
        while (!errors.toString(UTF_8).contains(text)) {
            Thread.sleep(10);
        }
        errors.reset();
    }

    /** In one step, so that the watcher never sees half a file. */
    private Path save(String name, String text) throws IOException {
        return Files.move(
                Files.writeString(folder.resolve("draft"), text), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    void rerunsWhenTheInputOrAnIncludedDescriptorChanges() throws Exception {
        Path input = save("in.mlir", "module @first {}");
        save("inner.yaml", "steps: []");
        Path descriptor = save("outer.yaml", "steps: [{include: inner.yaml}]");
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Path output = folder.resolve("out.mlir");
        Console console = new Console(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), new PrintStream(errors, true, UTF_8));
        List<String> words = Stream.of("watch", descriptor, input, "-o", output)
                .map(String::valueOf)
                .toList();
        try (Sluice sluice = Sluice.builder().bundles().plugins(plugins).start()) {
            Thread watcher = new Thread(() -> CommandLine.run(words, console, unused -> sluice));
            watcher.start();
            await("watch: done");
            assertThat(output).content().contains("@first");

            save("in.mlir", "module @second {}");
            await("in.mlir changed\nwatch: done");
            save("inner.yaml", "steps: [absent]");
            await("watch: failed");
            assertThat(output).content().contains("@second");

            save("plugins/cut.jar", "half a copy");
            await("keeping the bundles as they were");
            save("inner.yaml", "steps: []");
            await("inner.yaml changed\nwatch: done");
            watcher.interrupt();
            watcher.join();
        }
    }
}
