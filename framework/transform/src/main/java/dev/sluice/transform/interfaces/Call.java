package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.SymbolRefAttr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation that calls a {@link Callable} and gives its results. */
public interface Call extends OpInterface {
    /** Null for an indirect call. */
    @Nullable
    SymbolRefAttr callee(Operation op);

    default List<Value> arguments(Operation op) {
        return op.operands();
    }

    /** Whether this call site allows inlining. */
    default boolean isInlinable(Operation op) {
        return true;
    }
}
