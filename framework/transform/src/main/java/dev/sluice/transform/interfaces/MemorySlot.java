package dev.sluice.transform.interfaces;

import dev.sluice.ir.Builder;
import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** An allocation whose only result refers to memory that an SSA value could stand for. */
public interface MemorySlot extends OpInterface {
    /** What one use of the allocation does. */
    enum Access {
        /** Gives the whole content as its only result, and does nothing else. */
        LOAD,
        /** Makes its first operand the whole content, and does nothing else. */
        STORE,
        /** Has no results, and means nothing once the memory is gone. */
        MARKER,
        OTHER
    }

    /** The type of the one value that it holds, or null if it holds any other number. */
    @Nullable
    Type content(Operation allocation);

    Access access(Operation allocation, Use use);

    /** Makes the value that is read before anything is written. */
    Value unwritten(Operation allocation, Builder builder);
}
