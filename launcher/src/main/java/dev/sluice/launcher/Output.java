package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.support.HostErrors;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** Writes to standard output, or to a file that appears whole or not at all. */
final class Output {
    static final String STANDARD = "-";
    private static final int BUFFER_BYTES = 1 << 16;

    /** Something to write. */
    @FunctionalInterface
    interface Content {
        /** Returns whether what it wrote is complete, and so worth keeping. */
        boolean writeTo(OutputStream out) throws IOException;
    }

    private Output() {}

    /** Returns what the content does. */
    static boolean write(@Nullable String target, Console console, Content content) {
        if (target == null || target.equals(STANDARD)) {
            try {
                return writeBuffered(console.out(), content);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Path file = Arguments.path(target);
        try {
            return isStream(file) ? writeInPlace(file, content) : replace(file, content);
        } catch (IOException e) {
            throw HostErrors.cannot("write", file, e);
        } catch (UncheckedIOException e) {
            throw HostErrors.cannot("write", file, requireNonNull(e.getCause()));
        }
    }

    // Renaming onto a device or a pipe would replace it. A name for an open descriptor may lead to a regular file.
    private static boolean isStream(Path file) {
        return (Files.exists(file) && !Files.isRegularFile(file))
                || file.startsWith("/dev/stdout")
                || file.startsWith("/dev/stderr")
                || file.startsWith("/dev/fd");
    }

    private static boolean replace(Path file, Content content) throws IOException {
        Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        try (Staging staging = new Staging(requireNonNull(real.getParent()))) {
            Path draft = staging.folder().resolve("draft");
            boolean complete = writeInPlace(draft, content);
            if (complete) {
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            }
            return complete;
        }
    }

    private static boolean writeInPlace(Path file, Content content) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            return writeBuffered(out, content);
        }
    }

    private static boolean writeBuffered(OutputStream out, Content content) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, BUFFER_BYTES);
        boolean complete = content.writeTo(buffered);
        buffered.flush();
        return complete;
    }
}
