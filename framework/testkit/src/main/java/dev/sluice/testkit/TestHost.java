package dev.sluice.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.Sluice;
import dev.sluice.ir.Workers;
import dev.sluice.launcher.CommandLine;
import dev.sluice.launcher.Console;
import dev.sluice.plugin.manifest.ModuleHeaders;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One host for all tests in a JVM, with the bundles on the class path. */
public final class TestHost {
    private static final Sluice SHARED = start();

    private TestHost() {}

    /** The shared host, which tests must not close. */
    public static Sluice sluice() {
        return SHARED;
    }

    /** Runs a {@code pipeline} command line in this process. */
    public static Outcome run(List<String> arguments, byte[] input) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input), out, new PrintStream(err, true, UTF_8));
        int exitCode = CompletableFuture.supplyAsync(
                        () -> CommandLine.run(arguments, console, TestHost::withPlugins),
                        command -> new Thread(null, command, "sluice-test", Workers.STACK_BYTES).start())
                .join();
        return new Outcome(exitCode, out.toByteArray(), err.toString(UTF_8));
    }

    /** As {@link #run(List, byte[])}, with the arguments split as a shell splits them. */
    public static Outcome run(String commandLine, String input) {
        return run(RunLine.words(commandLine), input.getBytes(UTF_8));
    }

    private static Sluice withPlugins(Path[] plugins) {
        if (plugins.length > 0) {
            throw new IllegalArgumentException("tests share one host; put the bundle on the class path instead");
        }
        return SHARED;
    }

    private static Sluice start() {
        Path[] bundles = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(TestHost::isSluiceBundle)
                .toArray(Path[]::new);
        Sluice.Builder builder = Sluice.builder().bundles(bundles);
        if (System.getProperty("sluice.pipelines") == null) {
            builder.pipelines(StockDescriptors.folder());
        }
        Sluice sluice = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(sluice::close));
        return sluice;
    }

    private static boolean isSluiceBundle(Path entry) {
        try {
            Manifest manifest = manifestOf(entry);
            return manifest != null && manifest.getMainAttributes().getValue(ModuleHeaders.API) != null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Manifest manifestOf(Path entry) throws IOException {
        if (Files.isRegularFile(entry) && entry.toString().endsWith(".jar")) {
            try (JarFile jar = new JarFile(entry.toFile())) {
                return jar.getManifest();
            }
        }
        Path unpacked = entry.resolve(JarFile.MANIFEST_NAME);
        return Files.exists(unpacked) ? new Manifest(new ByteArrayInputStream(Files.readAllBytes(unpacked))) : null;
    }
}
