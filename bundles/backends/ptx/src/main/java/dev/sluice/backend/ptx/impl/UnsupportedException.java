package dev.sluice.backend.ptx.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.DiagnosticException;

/** Something that this back end has no PTX for. It becomes an error at the operation that is being written. */
final class UnsupportedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnsupportedException(String what) {
        super(what, null, false, false);
    }

    DiagnosticException at(Operation op) {
        return op.error("cannot be written as PTX by the Java back end, which does not support " + getMessage()
                + "; the nvvm-llvm pipeline may");
    }
}
