package dev.sluice.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code // RUN: COMMAND | COMMAND | check PREFIX}, where each command is one of {@code pipeline}'s or a tool. */
final class RunLine {
    private static final List<String> OWN_COMMANDS = List.of("opt", "run", "translate", "list", "describe");
    private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|\\S)+");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

    private final Line line;
    private final List<List<String>> commands = new ArrayList<>();
    private final List<String> prefixes;

    RunLine(Line line, String text) {
        this.line = line;
        String folder = String.valueOf(line.file().toAbsolutePath().getParent());
        commands.add(new ArrayList<>());
        for (String word : words(text)) {
            if (word.equals("|")) {
                commands.add(new ArrayList<>());
            } else {
                commands.get(commands.size() - 1).add(word.replace("%S", folder));
            }
        }
        List<String> last = commands.get(commands.size() - 1);
        boolean namesPrefixes = last.size() > 1 && last.get(0).equals("check");
        prefixes = namesPrefixes ? List.copyOf(last.subList(1, last.size())) : List.of(Checks.DEFAULT_PREFIX);
        if (namesPrefixes) {
            commands.remove(commands.size() - 1);
        }
        if (commands.isEmpty() || commands.contains(List.<String>of())) {
            throw line.failure("expected a command, such as 'opt --cse'");
        }
    }

    /** Splits at spaces, except within quotes, which are dropped. */
    static List<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }

    List<String> prefixes() {
        return prefixes;
    }

    void check(List<Line> part, String input) {
        ExpectedDiagnostics expected = new ExpectedDiagnostics(part);
        Checks checks = new Checks(part, prefixes);
        byte[] data = input.getBytes(UTF_8);
        for (int i = 0; i < commands.size(); i++) {
            Outcome outcome = execute(commands.get(i), data);
            boolean reportsOnInput = i == 0 && (outcome.exitCode() == 0 || outcome.exitCode() == 1);
            if (reportsOnInput) {
                expected.match(outcome.errors(), line);
                if (expected.includeAnError() && outcome.exitCode() == 1) {
                    checks.match(outcome.text());
                    return;
                }
            }
            if (outcome.exitCode() != 0) {
                throw line.failure("'" + String.join(" ", commands.get(i)) + "' exited with " + outcome.exitCode()
                        + " on the part at line " + part.get(0).number() + "\n" + outcome.errors());
            }
            data = outcome.bytes();
        }
        checks.match(new String(data, UTF_8));
    }

    private static Outcome execute(List<String> command, byte[] input) {
        String name = command.get(0);
        if (!OWN_COMMANDS.contains(name)) {
            return Tools.run(name, command.subList(1, command.size()), input);
        }
        return TestHost.run(
                name.equals("run")
                        ? Stream.concat(command.stream(), Stream.of("-")).toList()
                        : command,
                input);
    }
}
