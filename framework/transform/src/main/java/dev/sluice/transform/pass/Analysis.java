package dev.sluice.transform.pass;

import dev.sluice.ir.Operation;

/** Computes facts about an operation. The instance is the key of {@link PassRun#analysis}, so keep it in a constant. */
@FunctionalInterface
public interface Analysis<T> {
    T compute(Operation op);
}
