package dev.sluice.launcher;

/** A command line that makes no sense, whatever the input. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message, null, false, false);
    }
}
