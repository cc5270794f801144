package dev.sluice.testkit;

import java.nio.file.Path;
import java.util.Optional;

/** A line of a test file, counted from 1. */
record Line(Path file, int number, String text) {
    /** What follows {@code // KEYWORD:} if the line is such a comment. */
    Optional<String> directive(String keyword) {
        String start = "// " + keyword + ":";
        String stripped = text.strip();
        return stripped.startsWith(start)
                ? Optional.of(stripped.substring(start.length()).strip())
                : Optional.empty();
    }

    boolean isComment() {
        return text.stripLeading().startsWith("//");
    }

    AssertionError failure(String message) {
        return new AssertionError(file + ":" + number + ": " + message);
    }
}
