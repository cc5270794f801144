package dev.sluice.ir.diagnostic;

import dev.sluice.ir.attribute.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Bad input, as opposed to a bug: one or more errors, each with its place. */
public final class DiagnosticException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    public DiagnosticException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public DiagnosticException(List<Diagnostic> diagnostics) {
        super(null, null, false, false);
        this.diagnostics = List.copyOf(diagnostics);
    }

    public static DiagnosticException at(Location location, String message) {
        return new DiagnosticException(Diagnostic.error(location, message));
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** The same errors, with a note added to the last. */
    public DiagnosticException withNote(Location location, String note) {
        List<Diagnostic> changed = new ArrayList<>(diagnostics);
        changed.add(changed.remove(changed.size() - 1).withNote(location, note));
        return new DiagnosticException(changed);
    }

    @Override
    public String getMessage() {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining());
    }
}
