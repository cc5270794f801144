package dev.sluice.integration;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The project as the reactor has just packaged it. */
final class Checkout {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    static final Path EXAMPLES = ROOT.resolve("distribution/examples");
    /** Holds {@code lib} and {@code bundles}. */
    static final Path LAYOUT = ROOT.resolve("distribution/target/sluice");

    static final String VERSION = System.getProperty("sluice.version");

    private Checkout() {}

    /** Runs the {@code pipeline} command in a folder, without the script, which might start a build. */
    static Finished pipeline(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "-Dsluice.bundles=" + LAYOUT.resolve("bundles"),
                "-Dsluice.pipelines=" + ROOT.resolve("pipelines"),
                "-cp",
                LAYOUT.resolve("lib") + File.separator + "*",
                "dev.sluice.launcher.Main"));
        command.addAll(List.of(arguments));
        return Finished.java(folder, command.toArray(String[]::new));
    }
}
