package dev.sluice.backend.tools;

import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder for compiling one operation, at which every failure is reported. Closing deletes it. */
public final class Scratch implements AutoCloseable {
    private final Operation subject;
    private final Path folder;

    public Scratch(Operation subject) {
        this.subject = subject;
        try {
            folder = Files.createTempDirectory("sluice-");
        } catch (IOException failure) {
            throw subject.error("cannot be compiled: there is no room for temporary files: " + failure);
        }
    }

    Path folder() {
        return folder;
    }

    /** An error that says why the operation cannot be compiled, to be thrown. */
    public DiagnosticException error(String reason) {
        return subject.error("cannot be compiled: " + reason);
    }

    public void write(String name, byte[] bytes) {
        try {
            Files.write(folder.resolve(name), bytes);
        } catch (IOException failure) {
            throw error("cannot write a temporary file: " + failure);
        }
    }

    public byte[] read(String name) {
        try {
            return Files.readAllBytes(folder.resolve(name));
        } catch (IOException failure) {
            throw error("cannot read a temporary file: " + failure);
        }
    }

    @Override
    public void close() {
        try {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        } catch (IOException failure) {
            throw error("cannot delete temporary files: " + failure);
        }
    }
}
