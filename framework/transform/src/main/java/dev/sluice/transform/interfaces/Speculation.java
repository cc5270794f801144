package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;

/** For an operation without effects that is undefined for some operands. See {@link SafeDivisor}. */
public interface Speculation extends OpInterface {
    /** Whether it is defined whatever the operands that are not constants may be. */
    boolean isAlwaysDefined(Operation op);
}
