package dev.sluice.generator.bundle;

/** A fault in the bundle being built, with a message for its author. */
public final class BundleException extends Exception {
    private static final long serialVersionUID = 1;

    BundleException(String message) {
        super(message);
    }

    BundleException(String message, Throwable cause) {
        super(message, cause);
    }
}
