package dev.sluice.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A child process that has ended. */
record Finished(int status, String out, String err) {
    /** These processes are short-lived. */
    static final List<String> QUICK_JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    static Finished java(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(QUICK_JVM);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Dsun.misc.unsafe.memory.access=allow");
        command.addAll(List.of(arguments));
        return run(new ProcessBuilder(command).directory(folder.toFile()));
    }

    static Finished run(ProcessBuilder builder) {
        try {
            Path logs = Files.createTempDirectory(Files.createDirectories(Path.of("target/logs")), "");
            Path out = logs.resolve("out");
            Path err = logs.resolve("err");
            Process process = builder.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                assertThat(process.waitFor(5, TimeUnit.MINUTES))
                        .as("%s ends; see %s", builder.command(), logs)
                        .isTrue();
            } finally {
                process.destroyForcibly();
            }
            return new Finished(process.exitValue(), Files.readString(out), Files.readString(err));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }

    /** Fails the test, showing the output, unless the status is 0. */
    Finished succeeded() {
        assertThat(status).as("%s%s", out, err).isZero();
        return this;
    }
}
