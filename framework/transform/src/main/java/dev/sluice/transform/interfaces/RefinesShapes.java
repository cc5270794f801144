package dev.sluice.transform.interfaces;

import dev.sluice.ir.Builder;
import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation whose results have more precise shapes once its operands have, or once they are constants. */
public interface RefinesShapes extends OpInterface {
    /**
     * Builds what replaces the results of a valid operation, which it leaves as it is.
     *
     * @param operands one for each of its own: the same value, or the same buffer under a more precise type
     * @return null, having built nothing, if that would gain nothing or be invalid
     */
    @Nullable
    List<Value> refine(Operation op, List<Value> operands, Builder builder);
}
