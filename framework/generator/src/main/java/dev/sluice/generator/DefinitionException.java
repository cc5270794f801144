package dev.sluice.generator;

/** A mistake in a definition file. The message has the place, the line and a caret. */
public final class DefinitionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DefinitionException(String message) {
        super(message);
    }
}
