package dev.sluice.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@code // CHECK:} comments of a part, matched against output in order. Runs of spaces count as one. */
final class Checks {
    static final String DEFAULT_PREFIX = "CHECK";
    private static final Pattern KIND = Pattern.compile("|-NEXT|-SAME|-NOT|-DAG|-LABEL|-COUNT-[1-9]\\d*");
    private static final int LINES_SHOWN = 30;

    private final List<Check> checks = new ArrayList<>();
    private final Map<String, String> variables = new HashMap<>();
    private String output = "";

    private record Check(Line line, String kind, String text) {}

    Checks(List<Line> part, List<String> prefixes) {
        Pattern directive = Pattern.compile(prefixes.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "// *(?:", ")(-[\\w-]+|):(.*)")));
        for (Line line : part) {
            Matcher found = directive.matcher(line.text());
            if (found.find()) {
                String kind = found.group(1);
                if (!KIND.matcher(kind).matches() || found.group(2).isBlank()) {
                    throw line.failure(
                            "expected a pattern after one of :, -NEXT:, -SAME:, -NOT:, -DAG:, -LABEL:, -COUNT-n:");
                }
                Check check = new Check(line, kind, squeeze(found.group(2).strip()));
                int count = kind.startsWith("-COUNT-") ? Integer.parseInt(kind.substring("-COUNT-".length())) : 1;
                checks.addAll(Collections.nCopies(count, check));
            }
        }
    }

    private static String squeeze(String text) {
        return text.replaceAll("[ \t]+", " ");
    }

    boolean isEmpty() {
        return checks.isEmpty();
    }

    /** Labels are found first. They cut the output into stretches, and no other check looks beyond its own. */
    void match(String text) {
        output = squeeze(text);
        int from = 0;
        int first = 0;
        for (int i = 0; i < checks.size(); i++) {
            if (checks.get(i).kind().equals("-LABEL")) {
                Matcher label = require(checks.get(i), from, output.length());
                matchStretch(checks.subList(first, i), from, label.start());
                from = label.end();
                first = i + 1;
            }
        }
        matchStretch(checks.subList(first, checks.size()), from, output.length());
    }

    private void matchStretch(List<Check> stretch, int start, int end) {
        List<Check> forbidden = new ArrayList<>();
        List<Matcher> unordered = new ArrayList<>();
        int at = start;
        int groupStart = start;
        for (Check check : stretch) {
            if (!check.kind().equals("-DAG")) {
                unordered.clear();
            } else if (unordered.isEmpty()) {
                groupStart = at;
            }
            if (check.kind().equals("-NOT")) {
                forbidden.add(check);
                continue;
            }
            Matcher match =
                    switch (check.kind()) {
                        case "-SAME" -> require(check, at, Math.min(end, endOfLine(at)));
                        case "-NEXT" -> require(check, endOfLine(at) + 1, Math.min(end, endOfLine(endOfLine(at) + 1)));
                        case "-DAG" -> requireApart(check, groupStart, end, unordered);
                        default -> require(check, at, end);
                    };
            forbid(forbidden, at, match.start());
            at = Math.max(at, match.end());
        }
        forbid(forbidden, at, end);
    }

    private int endOfLine(int at) {
        int newline = output.indexOf('\n', at);
        return newline < 0 ? output.length() : newline;
    }

    private Matcher requireApart(Check check, int from, int to, List<Matcher> taken) {
        Map<String, String> before = new HashMap<>(variables);
        for (int at = from; ; ) {
            Matcher match = require(check, at, to);
            if (taken.stream().noneMatch(other -> match.start() < other.end() && other.start() < match.end())) {
                taken.add(match);
                return match;
            }
            variables.putAll(before);
            at = match.end();
        }
    }

    private Matcher require(Check check, int from, int to) {
        CheckPattern pattern = new CheckPattern(check.line(), check.text(), variables);
        Matcher match = pattern.find(output, from, to);
        if (match == null) {
            throw check.line().failure("no match for " + check.line().text().strip() + "\n" + excerpt(from));
        }
        pattern.define(match, variables);
        return match;
    }

    private void forbid(List<Check> forbidden, int from, int to) {
        for (Check check : forbidden) {
            Matcher match = new CheckPattern(check.line(), check.text(), variables).find(output, from, to);
            if (match != null) {
                throw check.line()
                        .failure("a match for " + check.line().text().strip() + "\n" + excerpt(match.start()));
            }
        }
        forbidden.clear();
    }

    private String excerpt(int at) {
        return output.substring(output.lastIndexOf('\n', at - 1) + 1)
                .lines()
                .limit(LINES_SHOWN)
                .collect(Collectors.joining("\n", "The output from there:\n", ""));
    }
}
