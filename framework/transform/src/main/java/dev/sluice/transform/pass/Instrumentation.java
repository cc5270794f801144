package dev.sluice.transform.pass;

import dev.sluice.ir.Operation;

/** Watches passes run. Unless it asks for one thread, its methods are called from several at once. */
public interface Instrumentation {
    /** Whether it needs passes to run one at a time, in the order of the IR. */
    default boolean needsOneThread() {
        return false;
    }

    default void before(ScheduledPass pass, Operation op) {}

    /** Called when a pass has succeeded, before its result is verified. */
    default void after(ScheduledPass pass, Operation op, boolean changed, long nanos) {}

    /** Called when a pass has thrown, or has left invalid IR. The operation may be in any state. */
    default void failed(ScheduledPass pass, Operation op) {}

    default void verified(ScheduledPass pass, Operation op, long nanos) {}
}
