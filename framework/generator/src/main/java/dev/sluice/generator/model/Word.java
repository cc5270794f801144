package dev.sluice.generator.model;

import dev.sluice.generator.DefinitionException;

/** A name, number or string in a definition file, with its place. */
public record Word(String text, String file, String source, int offset) {
    public DefinitionException error(String message) {
        return new DefinitionException(describe("error", message));
    }

    /** A message with this place, its line and a caret. */
    public String describe(String severity, String message) {
        int start = source.lastIndexOf('\n', offset - 1) + 1;
        long line = source.substring(0, start).chars().filter(c -> c == '\n').count() + 1;
        String quoted = source.substring(start).lines().findFirst().orElse("");
        String indent = source.substring(start, offset).replaceAll("[^\t]", " ");
        return file + ":" + line + ":" + (offset - start + 1) + ": " + severity + ": " + message + "\n" + quoted + "\n"
                + indent + "^";
    }

    /** Other text at the same place. */
    public Word as(String other) {
        return new Word(other, file, source, offset);
    }

    public long number() {
        try {
            return Long.decode(text);
        } catch (NumberFormatException e) {
            throw error("expected a number, but found '" + text + "'");
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
