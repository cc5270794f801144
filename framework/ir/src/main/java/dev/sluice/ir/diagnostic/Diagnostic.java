package dev.sluice.ir.diagnostic;

import dev.sluice.ir.attribute.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A message about a place in the input, with notes about related places. */
public record Diagnostic(Severity severity, Location location, String message, List<Diagnostic> notes) {
    public enum Severity {
        ERROR,
        WARNING,
        REMARK,
        NOTE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Diagnostic {
        notes = List.copyOf(notes);
    }

    public static Diagnostic error(Location location, String message) {
        return new Diagnostic(Severity.ERROR, location, message, List.of());
    }

    public static Diagnostic warning(Location location, String message) {
        return new Diagnostic(Severity.WARNING, location, message, List.of());
    }

    public Diagnostic withNote(Location where, String note) {
        List<Diagnostic> more = new ArrayList<>(notes);
        more.add(new Diagnostic(Severity.NOTE, where, note, List.of()));
        return new Diagnostic(severity, location, message, more);
    }

    /** The lines that a user sees: {@code FILE:LINE:COL: error: MESSAGE}, the source line, a caret, and the notes. */
    @Override
    public String toString() {
        return DiagnosticRenderer.render(this);
    }
}
