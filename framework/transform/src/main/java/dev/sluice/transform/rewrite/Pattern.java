package dev.sluice.transform.rewrite;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;

/**
 * A local rewrite. It decides first and mutates second: nothing is rolled back, so a pattern that returns false must
 * have changed nothing. It is stateless, and makes every change through the rewriter, which is at the operation.
 */
@FunctionalInterface
public interface Pattern {
    boolean apply(Operation op, Rewriter rewriter);
}
