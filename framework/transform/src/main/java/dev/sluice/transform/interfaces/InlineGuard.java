package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;

/** For an operation that would not be valid everywhere, such as one whose operands must be affine symbols. */
public interface InlineGuard extends OpInterface {
    /** Whether the body that holds {@code op} may replace {@code call}, which passes it {@code arguments}. */
    boolean allowsInlining(Operation op, Operation call, List<Value> arguments);
}
