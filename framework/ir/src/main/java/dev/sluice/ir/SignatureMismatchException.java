package dev.sluice.ir;

/** Generated code met a definition that has changed shape since the code was generated. */
public final class SignatureMismatchException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public SignatureMismatchException(String name, long compiledAgainst, long installed) {
        super("'" + name + "' has signature " + Long.toHexString(installed) + " in the installed dialect, but this code"
                + " was compiled against signature " + Long.toHexString(compiledAgainst)
                + "; rebuild it against the installed dialect");
    }
}
