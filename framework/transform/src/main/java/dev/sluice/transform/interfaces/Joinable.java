package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;

/** An operation that can take in what its counterpart in another branch of a fork holds. */
public interface Joinable extends OpInterface {
    /** Adds to {@code op} what {@code other}, which is of the same kind and at the same place, has. */
    void absorb(Operation op, Operation other);
}
