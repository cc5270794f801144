package dev.sluice.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

/** How a command ended. */
public final class Outcome {
    private final int exitCode;
    private final byte[] output;
    private final String errors;

    Outcome(int exitCode, byte[] output, String errors) {
        this.exitCode = exitCode;
        this.output = output;
        this.errors = errors;
    }

    public int exitCode() {
        return exitCode;
    }

    public byte[] bytes() {
        return output.clone();
    }

    /** Its standard output. */
    public String text() {
        return new String(output, UTF_8);
    }

    /** Its standard error. */
    public String errors() {
        return errors;
    }

    /** This outcome, or a test failure with its errors if the exit code is not 0. */
    public Outcome orFail() {
        if (exitCode != 0) {
            throw new AssertionError("exit code " + exitCode + "\n" + errors);
        }
        return this;
    }
}
