package dev.sluice.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code // expected-error@+1 {{text}}} comments of a part. Every error and warning must have one. */
final class ExpectedDiagnostics {
    private static final Pattern EXPECTATION = Pattern.compile(
            "// *expected-(error|warning|remark|note) *(?:@([+-]\\d+|above|below|anywhere))? *\\{\\{(.*)\\}\\}");
    private static final Pattern REPORT =
            Pattern.compile("(?m)^(?:<stdin>:(\\d+):\\d+: |.+?:\\d+:\\d+: )?(error|warning|remark|note): (.*)$");
    private static final int ANYWHERE = -1;

    private final List<Expectation> expectations = new ArrayList<>();

    private record Expectation(Line comment, String severity, int line, String text) {
        boolean isMetBy(MatchResult report) {
            return severity.equals(report.group(2))
                    && report.group(3).contains(text)
                    && (line == ANYWHERE || String.valueOf(line).equals(report.group(1)));
        }
    }

    ExpectedDiagnostics(List<Line> part) {
        for (int i = 0; i < part.size(); i++) {
            Line line = part.get(i);
            Matcher found = EXPECTATION.matcher(line.text());
            if (found.find()) {
                expectations.add(
                        new Expectation(line, found.group(1), target(part, i, found.group(2)), found.group(3)));
            } else if (line.text().contains("// expected-")) {
                throw line.failure("expected a comment such as '// expected-error@+1 {{text}}'");
            }
        }
    }

    private static int target(List<Line> part, int index, @Nullable String place) {
        int own = part.get(index).number();
        if (place == null) {
            return own;
        }
        return switch (place) {
            case "anywhere" -> ANYWHERE;
            case "above" -> nearestCode(part, index, -1);
            case "below" -> nearestCode(part, index, 1);
            default -> own + Integer.parseInt(place);
        };
    }

    private static int nearestCode(List<Line> part, int index, int step) {
        for (int i = index + step; i >= 0 && i < part.size(); i += step) {
            if (!part.get(i).isComment()) {
                return part.get(i).number();
            }
        }
        throw part.get(index).failure("there is no code on that side");
    }

    boolean includeAnError() {
        return expectations.stream()
                .anyMatch(expectation -> expectation.severity().equals("error"));
    }

    void match(String errors, Line command) {
        List<MatchResult> reports =
                new ArrayList<>(REPORT.matcher(errors).results().toList());
        for (Expectation expectation : expectations) {
            MatchResult met = reports.stream()
                    .filter(expectation::isMetBy)
                    .findFirst()
                    .orElseThrow(() -> expectation
                            .comment()
                            .failure("this " + expectation.severity() + " was not reported; "
                                    + (errors.isEmpty() ? "nothing was" : "these were:\n" + errors)));
            reports.remove(met);
        }
        if (reports.stream().anyMatch(report -> !report.group(2).equals("note"))) {
            throw command.failure("not all of these were expected:\n" + errors);
        }
    }
}
