package dev.sluice.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code // ROUNDTRIP}: the text prints back as it is, also by way of the generic form, and as mlir-opt prints it. */
final class RoundTrip {
    private static final String GENERIC = "--mlir-print-op-generic";
    private static final String REFERENCE = "mlir-opt-22";

    private final Line first;
    private final List<String> flags;

    private RoundTrip(Line first, List<String> flags) {
        this.first = first;
        this.flags = flags;
    }

    static boolean isRequestedBy(Line line) {
        return line.text().strip().equals("// ROUNDTRIP")
                || line.directive("ROUNDTRIP").isPresent();
    }

    static void check(List<Line> part, String input, List<Line> modes) {
        List<String> flags = modes.stream()
                .flatMap(line -> line.directive("ROUNDTRIP").stream())
                .flatMap(words -> RunLine.words(words).stream())
                .toList();
        new RoundTrip(part.get(0), flags).check(input);
    }

    private void check(String input) {
        String custom = print(input);
        String written = withoutLayout(input);
        String printed = withoutLayout(custom);
        if (!printed.equals(written)) {
            // The module around everything may be left out of the file.
            same(
                    "the text changes when it is printed",
                    written,
                    printed.replaceFirst("(?ms)^module \\{\n(.*)^\\}\n", "$1"));
        }
        String generic = print(input, GENERIC);
        same("the text changes by way of the generic form", custom, print(generic));
        if (Tools.find(REFERENCE).isPresent() || "1".equals(System.getenv("SLUICE_REQUIRE_TOOLS"))) {
            compareWithReference(input, custom);
            compareWithReference(input, generic, GENERIC);
        }
    }

    private void compareWithReference(String input, String ours, String... more) {
        List<String> arguments = Stream.concat(flags.stream(), Stream.of(more)).toList();
        Outcome reference = Tools.run(REFERENCE, arguments, input.getBytes(UTF_8));
        // It cannot know a third party's dialect.
        if (!reference.errors().contains("error: Dialect `")) {
            same(
                    REFERENCE + " " + String.join(" ", arguments) + " prints otherwise",
                    textOf(REFERENCE, reference),
                    ours);
        }
    }

    private String print(String input, String... more) {
        List<String> arguments = new ArrayList<>(List.of("opt"));
        arguments.addAll(flags);
        arguments.addAll(List.of(more));
        return textOf("opt", TestHost.run(arguments, input.getBytes(UTF_8)));
    }

    private String textOf(String command, Outcome outcome) {
        if (outcome.exitCode() != 0) {
            throw first.failure(command + " failed\n" + outcome.errors());
        }
        return outcome.text();
    }

    private static String withoutLayout(String text) {
        return text.lines()
                .map(line -> line.strip().replaceFirst("\\s+//[^\"]*$", ""))
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
    }

    private void same(String complaint, String expected, String actual) {
        String[] want = expected.split("\n", -1);
        String[] got = actual.split("\n", -1);
        int at = Arrays.mismatch(want, got);
        if (at >= 0) {
            throw first.failure(complaint + "\n  expected: " + (at < want.length ? want[at] : "the end")
                    + "\n  but got:  " + (at < got.length ? got[at] : "the end"));
        }
    }
}
