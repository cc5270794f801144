package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code --verify-diagnostics}, which holds what a part reports to what its comments expect. */
final class DiagnosticCheck {
    private final boolean allowsUnexpected;

    private DiagnosticCheck(boolean allowsUnexpected) {
        this.allowsUnexpected = allowsUnexpected;
    }

    /** Takes the flag; null if it is not given. */
    static @Nullable DiagnosticCheck requestedBy(Arguments arguments) {
        DiagnosticCheck check = null;
        for (Arguments.Flag flag : arguments.take(List.of("verify-diagnostics"))) {
            check = switch (Objects.requireNonNullElse(flag.value(), "all")) {
                case "all" -> new DiagnosticCheck(false);
                case "only-expected" -> new DiagnosticCheck(true);
                default ->
                    throw new UsageException(
                            "'--verify-diagnostics' is all or only-expected, not '" + flag.value() + "'");
            };
        }
        return check;
    }

    /** An error for each difference in the part between two offsets. */
    List<Diagnostic> mismatches(Source source, int from, int to, List<Diagnostic> reported) {
        List<String> lines =
                new String(source.text(), from, to - from, UTF_8).lines().toList();
        Expectations expectations = new Expectations(
                lines,
                lineOf(source.locate(from), source),
                (line, mistake) -> DiagnosticException.at(startOf(line, source), mistake));
        List<Expectations.Report> reports = new ArrayList<>();
        Map<Expectations.Report, Location> places = new IdentityHashMap<>();
        for (Diagnostic diagnostic : reported) {
            List<Diagnostic> withNotes = new ArrayList<>(List.of(diagnostic));
            withNotes.addAll(diagnostic.notes());
            for (Diagnostic one : withNotes) {
                Expectations.Report report = new Expectations.Report(
                        one.severity().toString(), lineOf(one.location(), source), one.message());
                reports.add(report);
                places.put(report, one.location());
            }
        }
        Expectations.Differences differences = expectations.compare(reports);
        List<Diagnostic> errors = new ArrayList<>();
        if (!allowsUnexpected) {
            for (Expectations.Report report : differences.unexpected()) {
                errors.add(Diagnostic.error(
                        requireNonNull(places.get(report)),
                        "unexpected " + report.severity() + ": " + report.message()));
            }
        }
        for (Expectations.Expected missing : differences.missing()) {
            errors.add(Diagnostic.error(
                    startOf(missing.comment(), source),
                    "expected " + missing.severity() + " \"" + missing.text() + "\" was not produced"));
        }
        return errors;
    }

    private static int lineOf(Location location, Source source) {
        Location.FileRange place = location.filePosition();
        return (place != null && place.file().equals(source.name())) ? place.line() : Expectations.NO_LINE;
    }

    private static Location startOf(int line, Source source) {
        return Location.file(source.context(), source.name(), line, 1);
    }
}
