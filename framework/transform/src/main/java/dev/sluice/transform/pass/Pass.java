package dev.sluice.transform.pass;

import dev.sluice.ir.diagnostic.DiagnosticException;

/**
 * Changes or inspects one operation and what it holds. A pass is stateless: one instance serves many operations at once,
 * in any number of contexts. It fails by throwing a {@link DiagnosticException}.
 */
@FunctionalInterface
public interface Pass {
    void run(PassRun run);
}
