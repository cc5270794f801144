package dev.sluice.ir.text;

import dev.sluice.ir.Value;

/** Takes an operation's suggestions for the printed names of its results and of its regions' arguments. */
public interface ValueNamer {
    /** Suggests a name, without its {@code %}. A suffix is added if it is taken. */
    void name(Value value, String name);
}
