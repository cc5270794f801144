package dev.sluice.ir.analysis;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;

/** For operations that can have more effects than they declare, as a load does when it is volatile or atomic. */
public interface ConditionalEffects extends OpInterface {
    boolean mayDoAnything(Operation op);
}
