package dev.sluice.ir.text;

/**
 * How operations are printed.
 *
 * @param generic in the generic form, without custom syntax or suggested names
 * @param debugInfo with locations
 * @param localScope without aliases
 */
public record PrintOptions(boolean generic, boolean debugInfo, boolean localScope) {
    public static final PrintOptions DEFAULT = new PrintOptions(false, false, false);
    public static final PrintOptions GENERIC = new PrintOptions(true, false, false);

    public PrintOptions withGeneric(boolean on) {
        return new PrintOptions(on, debugInfo, localScope);
    }

    public PrintOptions withDebugInfo(boolean on) {
        return new PrintOptions(generic, on, localScope);
    }

    public PrintOptions withLocalScope(boolean on) {
        return new PrintOptions(generic, debugInfo, on);
    }
}
