package dev.sluice.transform.pass;

/** A bug in a pass: it threw something other than a diagnostic. */
public final class PassCrashException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String pass;
    private final String bundle;

    PassCrashException(String pass, String bundle, Throwable cause) {
        super("pass '" + pass + "' of bundle '" + bundle + "' crashed: " + cause, cause);
        this.pass = pass;
        this.bundle = bundle;
    }

    public String pass() {
        return pass;
    }

    public String bundle() {
        return bundle;
    }
}
