package dev.sluice.generator.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;

/** What a goal reads, and whether any of it has changed since the goal last ran. */
final class Inputs {
    private final Path record;
    private final String state;

    /** @param record where the state of {@code roots}, which are files or folders, is kept between builds */
    Inputs(Path record, List<Path> roots) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (Path root : roots) {
            for (Path file : filesUnder(root)) {
                // The manifest lies among the classes, but is an output.
                if (!file.endsWith("MANIFEST.MF")) {
                    FileTime modified = Files.getLastModifiedTime(file);
                    lines.append(file).append(' ').append(modified.toMillis()).append('\n');
                }
            }
        }
        this.record = record;
        this.state = lines.toString();
    }

    boolean areUnchanged() throws IOException {
        return Files.exists(record) && Files.readString(record).equals(state);
    }

    void remember() throws IOException {
        Files.createDirectories(record.getParent());
        Files.writeString(record, state);
    }

    static List<Path> filesUnder(Path root) throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
