package dev.sluice.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code // expected-error@+1 {{text}}} comments of some lines, for {@code --verify-diagnostics} and file tests. */
public final class Expectations {
    /** The line of a report that is not about the input. */
    public static final int NO_LINE = 0;

    private static final int ANYWHERE = Integer.MIN_VALUE;
    private static final Pattern COMMENT = Pattern.compile("//.*?expected-(error|warning|remark|note)(-re)? *"
            + "(?:@([+-]\\d{1,9}|above|below|anywhere|unknown))? *\\{\\{(.*)\\}\\}");
    private static final Pattern REGEX = Pattern.compile("\\{\\{(.*?)\\}\\}");

    private final List<Expected> expected = new ArrayList<>();

    /** One diagnostic or note that was given. */
    public record Report(String severity, int line, String message) {}

    /** What the comment on the line {@code comment} expects. */
    public record Expected(int comment, String severity, int line, String text, Pattern pattern) {
        boolean isMetBy(Report report) {
            return severity.equals(report.severity())
                    && (line == ANYWHERE || line == report.line())
                    && pattern.matcher(report.message()).find();
        }
    }

    /** The comments that nothing met, and the reports other than notes that none expected. */
    public record Differences(List<Expected> missing, List<Report> unexpected) {}

    /**
     * Reads the comments of lines that are numbered from {@code firstLine}.
     *
     * @param failure makes what to throw for a mistake in the comment on a line
     */
    public <T extends Throwable> Expectations(List<String> lines, int firstLine, BiFunction<Integer, String, T> failure)
            throws T {
        for (int i = 0; i < lines.size(); i++) {
            Matcher found = COMMENT.matcher(lines.get(i));
            if (found.find()) {
                try {
                    String text = found.group(4);
                    Pattern pattern = Pattern.compile(found.group(2) == null ? Pattern.quote(text) : regex(text));
                    int line = target(lines, i, firstLine, Objects.requireNonNullElse(found.group(3), "+0"));
                    expected.add(new Expected(firstLine + i, found.group(1), line, text, pattern));
                } catch (IllegalArgumentException mistake) {
                    throw failure.apply(firstLine + i, String.valueOf(mistake.getMessage()));
                }
            }
        }
    }

    private static String regex(String text) {
        StringBuilder regex = new StringBuilder();
        int from = 0;
        for (Matcher part = REGEX.matcher(text); part.find(); from = part.end()) {
            regex.append(Pattern.quote(text.substring(from, part.start())));
            regex.append("(?:").append(part.group(1)).append(')');
        }
        return regex.append(Pattern.quote(text.substring(from))).toString();
    }

    private static int target(List<String> lines, int index, int firstLine, String place) {
        return switch (place) {
            case "anywhere" -> ANYWHERE;
            case "unknown" -> NO_LINE;
            case "above" -> firstLine + nearestCode(lines, index, -1);
            case "below" -> firstLine + nearestCode(lines, index, 1);
            default -> firstLine + index + Integer.parseInt(place);
        };
    }

    private static int nearestCode(List<String> lines, int index, int step) {
        for (int i = index + step; i >= 0 && i < lines.size(); i += step) {
            if (!lines.get(i).stripLeading().startsWith("//")) {
                return i;
            }
        }
        throw new IllegalArgumentException("there is no code on that side");
    }

    public List<Expected> all() {
        return List.copyOf(expected);
    }

    /** Pairs each comment with one report. */
    public Differences compare(List<Report> reports) {
        List<Report> rest = new ArrayList<>(reports);
        List<Expected> missing = new ArrayList<>();
        for (Expected one : expected) {
            rest.stream().filter(one::isMetBy).findFirst().ifPresentOrElse(rest::remove, () -> missing.add(one));
        }
        rest.removeIf(report -> report.severity().equals("note"));
        return new Differences(missing, rest);
    }
}
