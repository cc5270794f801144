package dev.sluice.host.support;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A folder that only this process uses, made on first use and deleted on close. */
public final class Scratch implements AutoCloseable {
    private final Path parent;
    private @Nullable Path folder;
    private int files;
    private boolean closed;

    public Scratch(Path parent) {
        this.parent = parent;
    }

    public synchronized Path folder() throws IOException {
        if (closed) {
            throw new IOException("the temporary folder has been deleted");
        }
        // Files.createTempDirectory would start a SecureRandom, which is a tenth of a short run. Creating a folder
        // fails if the name is taken, so a name that others can guess does no harm.
        while (folder == null) {
            Path candidate = parent.resolve(".sluice-" + Long.toHexString(System.nanoTime()));
            try {
                folder = candidate.getFileSystem().supportedFileAttributeViews().contains("posix")
                        ? Files.createDirectory(
                                candidate,
                                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                        : Files.createDirectory(candidate);
            } catch (FileAlreadyExistsException taken) {
                Thread.onSpinWait();
            }
        }
        return folder;
    }

    /** A path in the folder that has not been given out before. */
    public synchronized Path newFile(String suffix) throws IOException {
        return folder().resolve(files++ + suffix);
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (folder != null) {
            delete(folder.toFile());
            folder = null;
        }
    }

    private static void delete(File file) {
        if (!file.delete()) {
            for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
                delete(child);
            }
            file.delete();
        }
    }
}
