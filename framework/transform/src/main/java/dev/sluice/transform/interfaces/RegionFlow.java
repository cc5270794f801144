package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;

/**
 * An operation that passes values unchanged into, between and out of its regions. An argument or result that no flow
 * reaches, such as a loop's counter, is made by the operation itself. See {@link YieldingRegions} and {@link CountedLoop}.
 */
public interface RegionFlow extends OpInterface {
    /** Takes the flows of one operation. */
    @FunctionalInterface
    interface Flows {
        /** The {@code count} operands of {@code sender} from {@code first} on may become the targets, pairwise. */
        void add(Operation sender, int first, int count, List<Value> targets);

        /** As {@link #add}, for all the operands from {@code first} on. */
        default void addFrom(Operation sender, int first, List<Value> targets) {
            add(sender, first, Math.max(0, sender.operandCount() - first), targets);
        }

        /** As {@link #add}, for the operands of the last declared group. */
        default void addLastGroup(Operation sender, List<Value> targets) {
            addFrom(
                    sender,
                    sender.operandGroupStart(
                            sender.kind().definition().operands().count() - 1),
                    targets);
        }
    }

    /** Only the structure of {@code op} need be verified, so the counts at the two ends of a flow may differ. */
    void describe(Operation op, Flows flows);
}
