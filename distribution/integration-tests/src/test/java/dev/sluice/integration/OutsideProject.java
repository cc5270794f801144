package dev.sluice.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A Maven project that is no part of the reactor, and gets our artifacts from the {@link TestRepository}. */
record OutsideProject(Path folder) {
    /** A new, empty folder under {@code target}, which is kept for looking into a failure. */
    static Path newFolder(String name) throws IOException {
        return Files.createTempDirectory(
                Files.createDirectories(Path.of("target/projects").toAbsolutePath()), name + "-");
    }

    /** A copy of some folders, each laid over those before it. */
    static OutsideProject copyOf(Path first, Path... overlays) throws IOException {
        Path copy = newFolder(first.getFileName().toString());
        for (Path source : Stream.concat(Stream.of(first), Stream.of(overlays)).toList()) {
            try (Stream<Path> files = Files.walk(source)) {
                for (Path file : files.filter(Files::isRegularFile)
                        .map(source::relativize)
                        .toList()) {
                    if (!file.startsWith("target")) {
                        Files.createDirectories(copy.resolve(file).getParent());
                        Files.copy(source.resolve(file), copy.resolve(file), StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        }
        return new OutsideProject(copy);
    }

    Path file(String relative) {
        return folder.resolve(relative);
    }

    /** Runs the Maven that runs this build. */
    Finished maven(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("outer.maven.home"), "bin", "mvn").toString(),
                "--batch-mode",
                "--no-transfer-progress",
                "--no-snapshot-updates",
                "-Dstyle.color=never",
                "-Dmaven.repo.local=" + TestRepository.folder()));
        if (Boolean.getBoolean("outer.maven.offline")) {
            command.add("--offline");
        }
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // Or Maven would climb to the .mvn folder of this checkout.
        builder.environment().put("MAVEN_BASEDIR", folder.toString());
        builder.environment().putIfAbsent("MAVEN_OPTS", String.join(" ", Finished.QUICK_JVM));
        return Finished.run(builder);
    }
}
