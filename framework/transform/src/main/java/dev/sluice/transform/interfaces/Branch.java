package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;

/** A terminator that passes consecutive operands to the arguments of each successor. See {@link TrailingGroupsBranch}. */
public interface Branch extends OpInterface {
    /** The position of the first operand that goes to a successor. */
    int forwardedStart(Operation op, int successor);

    List<Value> forwarded(Operation op, int successor);

    void setForwarded(Operation op, int successor, List<Value> values);
}
