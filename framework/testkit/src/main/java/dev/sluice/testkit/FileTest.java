package dev.sluice.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One part of a test file, with the modes that it states or else those at the top of the file. */
final class FileTest {
    private final List<Line> lines;
    private final List<Line> modes;

    private FileTest(List<Line> lines, List<Line> modes) {
        this.lines = lines;
        this.modes = modes;
    }

    static List<FileTest> parts(Path file, String text) {
        List<List<Line>> parts = new ArrayList<>(List.of(new ArrayList<>()));
        int number = 0;
        for (String line : text.split("\r?\n", -1)) {
            if (line.strip().equals("// -----")) {
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).add(new Line(file, ++number, line));
        }
        List<Line> header = parts.get(0);
        boolean headerAlone = parts.size() > 1
                && header.stream()
                        .allMatch(line -> line.isComment() || line.text().isBlank());
        return parts.stream()
                .skip(headerAlone ? 1 : 0)
                .map(part -> new FileTest(part, part.stream().anyMatch(FileTest::isMode) ? part : header))
                .toList();
    }

    private static boolean isMode(Line line) {
        return line.directive("RUN").isPresent() || RoundTrip.isRequestedBy(line);
    }

    int firstLine() {
        return lines.get(0).number();
    }

    void run() {
        if (modes.stream().noneMatch(FileTest::isMode)) {
            throw lines.get(0).failure("the file has neither a '// RUN:' line nor '// ROUNDTRIP'");
        }
        Stream.concat(modes.stream(), lines.stream())
                .flatMap(line -> line.directive("REQUIRES").stream())
                .flatMap(tools -> Stream.of(tools.split("[, ]+", -1)))
                .forEach(Tools::require);
        List<RunLine> runs = new ArrayList<>();
        for (Line line : modes) {
            line.directive("RUN").ifPresent(command -> runs.add(new RunLine(line, command)));
        }
        if (runs.stream().noneMatch(run -> run.prefixes().contains(Checks.DEFAULT_PREFIX))
                && !new Checks(lines, List.of(Checks.DEFAULT_PREFIX)).isEmpty()) {
            throw lines.get(0).failure("no RUN line uses the CHECK lines of this part");
        }
        // Blank lines in front keep the line numbers of the file.
        String input =
                "\n".repeat(firstLine() - 1) + lines.stream().map(Line::text).collect(Collectors.joining("\n"));
        if (modes.stream().anyMatch(RoundTrip::isRequestedBy)) {
            RoundTrip.check(lines, input, modes);
        }
        runs.forEach(run -> run.check(lines, input));
    }
}
