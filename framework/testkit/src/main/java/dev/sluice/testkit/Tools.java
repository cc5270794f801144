package dev.sluice.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.support.Scratch;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The programs that tests may need, such as LLVM's. */
public final class Tools {
    private static final String LLVM_SUFFIX = "-22";
    private static final long PATIENCE_SECONDS = 120;

    private Tools() {}

    /** A program on the PATH, under its name with LLVM's version or else without. */
    public static Optional<Path> find(String tool) {
        String[] folders = Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1);
        return Stream.of(tool + LLVM_SUFFIX, tool)
                .flatMap(name ->
                        Stream.of(folders).filter(folder -> !folder.isEmpty()).map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /**
     * A program that the test cannot do without. If it is missing the test is skipped, or fails where the environment has
     * {@code SLUICE_REQUIRE_TOOLS=1} and {@code SLUICE_OPTIONAL_TOOLS} does not list it.
     */
    public static Path require(String tool) {
        Optional<Path> found = find(tool);
        if (found.isPresent()) {
            return found.get();
        }
        String optional = Objects.requireNonNullElse(System.getenv("SLUICE_OPTIONAL_TOOLS"), "");
        if ("1".equals(System.getenv("SLUICE_REQUIRE_TOOLS"))
                && !List.of(optional.split(",", -1)).contains(tool)) {
            throw new AssertionError(tool + " is not on the PATH, and SLUICE_REQUIRE_TOOLS=1");
        }
        return Assumptions.abort("skipped, since " + tool + " is not on the PATH");
    }

    /** Runs a program, which is {@linkplain #require required}, to its end. */
    public static Outcome run(String tool, List<String> arguments, byte[] input) {
        List<String> command = new ArrayList<>(List.of(require(tool).toString()));
        command.addAll(arguments);
        try (Scratch scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")))) {
            Path folder = scratch.folder();
            Path out = folder.resolve("out");
            Path err = folder.resolve("err");
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectInput(Files.write(folder.resolve("in"), input).toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    throw new AssertionError(command + " did not end in " + PATIENCE_SECONDS + " seconds");
                }
            } finally {
                process.destroyForcibly();
            }
            return new Outcome(
                    process.exitValue(), Files.readAllBytes(out), new String(Files.readAllBytes(err), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted while waiting for " + command, e);
        }
    }
}
