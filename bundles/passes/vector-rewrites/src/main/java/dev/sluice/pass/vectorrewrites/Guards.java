package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.scf.ScfBodies;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes accesses that happen only if a condition holds. Null is a condition that always does. */
final class Guards {
    private Guards() {}

    static Value read(Builder builder, @Nullable Value condition, Supplier<Value> read, Value otherwise) {
        if (condition == null || ArithConstants.isOne(condition)) {
            return read.get();
        }
        if (ArithConstants.isZero(condition)) {
            return otherwise;
        }
        return new ScfBodies(builder)
                .ifElse(condition, List.of(otherwise.type()), () -> List.of(read.get()), () -> List.of(otherwise))
                .operation()
                .result();
    }

    static void write(Builder builder, @Nullable Value condition, Runnable write) {
        if (condition == null || ArithConstants.isOne(condition)) {
            write.run();
        } else if (!ArithConstants.isZero(condition)) {
            new ScfBodies(builder).ifThen(condition, write);
        }
    }

    /** Both conditions, or both masks. */
    static Value and(Builder builder, @Nullable Value first, Value second) {
        return first == null ? second : new ArithBuilder(builder).andi(first, second);
    }
}
