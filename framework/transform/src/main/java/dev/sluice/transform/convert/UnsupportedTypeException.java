package dev.sluice.transform.convert;

import dev.sluice.ir.type.Type;

/** A type has no counterpart. The driver turns this into a message at the operation that has the type. */
public final class UnsupportedTypeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The reason is a clause, such as "its layout is not strided". */
    public UnsupportedTypeException(Type type, String reason) {
        super("type '" + type + "' cannot be converted, since " + reason, null, false, false);
    }
}
