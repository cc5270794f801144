package dev.sluice.ir.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.attribute.Location;
import java.util.List;

/** Lays out a diagnostic with its source line and a caret. */
final class DiagnosticRenderer {
    /** Generated input can have megabytes on a line; only this much around the caret is shown. */
    private static final int CONTEXT_BYTES = 160;

    private DiagnosticRenderer() {}

    static String render(Diagnostic diagnostic) {
        StringBuilder text = new StringBuilder();
        Location.FileRange place = diagnostic.location().filePosition();
        if (place != null) {
            text.append(place.file()).append(':').append(place.line()).append(':');
            text.append(place.column()).append(": ");
        }
        text.append(diagnostic.severity())
                .append(": ")
                .append(diagnostic.message())
                .append('\n');
        if (place != null) {
            quote(place, text);
        }
        noteCallers(diagnostic.location(), text);
        diagnostic.notes().forEach(note -> text.append(render(note)));
        return text.toString();
    }

    // Call sites nest on either side, depending on the order of inlining.
    private static void noteCallers(Location location, StringBuilder text) {
        if (location instanceof Location.CallSite call) {
            noteCallers(call.callee(), text);
            Location.FileRange caller = call.caller().filePosition();
            if (caller != null) {
                text.append(render(new Diagnostic(Diagnostic.Severity.NOTE, caller, "called from here", List.of())));
            }
            noteCallers(call.caller(), text);
        }
    }

    private static void quote(Location.FileRange place, StringBuilder text) {
        Source source = place.context().source(place.file());
        byte[] line = source == null ? null : source.line(place.line());
        if (line == null) {
            return;
        }
        int caret = Math.max(0, Math.min(place.column() - 1, line.length));
        int from = Math.max(0, caret - CONTEXT_BYTES);
        int to = Math.min(line.length, caret + CONTEXT_BYTES);
        String before = (from > 0 ? "..." : "") + new String(line, from, caret - from, UTF_8);
        String after = new String(line, caret, to - caret, UTF_8) + (to < line.length ? "..." : "");
        // Control characters could rewrite the user's terminal.
        (before + after)
                .codePoints()
                .forEach(c -> text.appendCodePoint(Character.isISOControl(c) && c != '\t' ? '?' : c));
        text.append('\n');
        before.codePoints().forEach(c -> text.append(c == '\t' ? '\t' : ' '));
        text.append("^\n");
    }
}
