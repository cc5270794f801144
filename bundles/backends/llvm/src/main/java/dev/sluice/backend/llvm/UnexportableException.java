package dev.sluice.backend.llvm;

import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.DiagnosticException;

/** A type or attribute has no LLVM form. Whoever is writing the operation that has it reports it there. */
final class UnexportableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnexportableException(String reason) {
        super(reason, null, false, false);
    }

    DiagnosticException at(Operation op) {
        return op.error("cannot be exported to LLVM IR: " + getMessage());
    }
}
