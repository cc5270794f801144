package dev.sluice.testkit;

import dev.sluice.launcher.Expectations;
import java.util.List;
import java.util.regex.Pattern;

/** Holds what a command printed to the {@link Expectations} of a part. Every error and warning must have one. */
final class ExpectedDiagnostics {
    private static final Pattern REPORT =
            Pattern.compile("(?m)^(?:<stdin>:(\\d+):\\d+: |.+?:\\d+:\\d+: )?(error|warning|remark|note): (.*)$");

    private final List<Line> part;
    private final Expectations expectations;

    ExpectedDiagnostics(List<Line> part) {
        this.part = part;
        this.expectations = new Expectations(
                part.stream().map(Line::text).toList(), part.get(0).number(), (number, mistake) -> lineAt(number)
                        .failure(mistake));
        for (Line line : part) {
            if (line.text().contains("// expected-")
                    && expectations.all().stream().noneMatch(expected -> expected.comment() == line.number())) {
                throw line.failure("expected a comment such as '// expected-error@+1 {{text}}'");
            }
        }
    }

    private Line lineAt(int number) {
        return part.get(number - part.get(0).number());
    }

    boolean includeAnError() {
        return expectations.all().stream()
                .anyMatch(expected -> expected.severity().equals("error"));
    }

    void match(String errors, Line command) {
        Expectations.Differences differences = expectations.compare(REPORT.matcher(errors)
                .results()
                .map(report -> new Expectations.Report(
                        report.group(2),
                        report.group(1) == null ? Expectations.NO_LINE : Integer.parseInt(report.group(1)),
                        report.group(3)))
                .toList());
        if (!differences.missing().isEmpty()) {
            Expectations.Expected missing = differences.missing().get(0);
            throw lineAt(missing.comment())
                    .failure("this " + missing.severity() + " was not reported; "
                            + (errors.isEmpty() ? "nothing was" : "these were:\n" + errors));
        }
        if (!differences.unexpected().isEmpty()) {
            throw command.failure("not all of these were expected:\n" + errors);
        }
    }
}
