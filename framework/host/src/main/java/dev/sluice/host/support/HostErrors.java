package dev.sluice.host.support;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Errors that have no place in any source text. */
public final class HostErrors {
    private HostErrors() {}

    public static DiagnosticException error(String message) {
        return DiagnosticException.at(Location.unknown(Context.of()), message);
    }

    /** For example, {@code cannot read 'x': no such file or directory}. */
    public static DiagnosticException cannot(String verb, Path path, IOException cause) {
        return error("cannot " + verb + " '" + path + "': " + reason(cause));
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException failed ? failed.getReason() : cause.getMessage();
        return reason == null ? cause.toString() : reason;
    }
}
