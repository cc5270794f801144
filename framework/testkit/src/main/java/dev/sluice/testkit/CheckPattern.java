package dev.sluice.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text after {@code CHECK:}: literal, but for {@code {{regex}}}, {@code [[NAME:regex]]} and {@code [[NAME]]}. */
final class CheckPattern {
    private static final Pattern VARIABLE = Pattern.compile("\\[\\[([A-Za-z_]\\w*)(:|\\]\\])");

    private final Line line;
    private final List<String> defined = new ArrayList<>();
    private final Pattern pattern;

    CheckPattern(Line line, String text, Map<String, String> variables) {
        this.line = line;
        StringBuilder regex = new StringBuilder();
        Matcher variable = VARIABLE.matcher(text);
        for (int at = 0; at < text.length(); ) {
            if (text.startsWith("{{", at) && !text.startsWith("{{{", at)) {
                int end = endOfBraces(text, at + 2);
                regex.append("(?:").append(text, at + 2, end).append(')');
                at = end + 2;
            } else if (!variable.region(at, text.length()).lookingAt()) {
                char c = text.charAt(at++);
                regex.append(c < 0x80 && !Character.isLetterOrDigit(c) ? "\\" : "")
                        .append(c);
            } else if (variable.group(2).equals(":")) {
                int end = endOfBrackets(text, variable.end());
                regex.append("(?<v")
                        .append(defined.size())
                        .append('>')
                        .append(text, variable.end(), end)
                        .append(')');
                defined.add(variable.group(1));
                at = end + 2;
            } else {
                regex.append(use(variable.group(1), variables));
                at = variable.end();
            }
        }
        this.pattern = Pattern.compile(regex.toString(), Pattern.MULTILINE);
    }

    private String use(String name, Map<String, String> variables) {
        if (defined.contains(name)) {
            return "\\k<v" + defined.lastIndexOf(name) + ">";
        }
        String value = variables.get(name);
        if (value == null) {
            throw line.failure("the variable " + name + " is not defined");
        }
        // Without the look-ahead, %1 would match the start of %10.
        return Pattern.quote(value) + (value.matches(".*\\d") ? "(?!\\d)" : "");
    }

    /** Where the closing braces are. The expression may itself end in a count between braces. */
    private int endOfBraces(String text, int from) {
        int end = text.indexOf("}}", from);
        if (end < 0) {
            throw line.failure("expected '}}'");
        }
        return text.startsWith("}}}", end) && text.substring(from, end).matches(".*\\{[\\d,]+") ? end + 1 : end;
    }

    /** Where the closing brackets are. The expression may hold character classes. */
    private int endOfBrackets(String text, int from) {
        int depth = 0;
        for (int at = from; at < text.length(); at++) {
            char c = text.charAt(at);
            if (depth == 0 && text.startsWith("]]", at)) {
                return at;
            } else if (c == '\\') {
                at++;
            } else if (c == '[' || c == ']') {
                depth += c == '[' ? 1 : -1;
            }
        }
        throw line.failure("expected ']]'");
    }

    /** The first match between two offsets that lies within one line. */
    @Nullable
    Matcher find(String output, int from, int to) {
        Matcher matcher = pattern.matcher(output).useAnchoringBounds(false).useTransparentBounds(true);
        for (int start = from; start <= to; ) {
            int newline = output.indexOf('\n', start);
            int end = newline < 0 ? to : Math.min(newline, to);
            if (matcher.region(start, end).find()) {
                return matcher;
            }
            start = end + 1;
        }
        return null;
    }

    void define(Matcher match, Map<String, String> variables) {
        for (int i = 0; i < defined.size(); i++) {
            variables.put(defined.get(i), match.group("v" + i));
        }
    }
}
