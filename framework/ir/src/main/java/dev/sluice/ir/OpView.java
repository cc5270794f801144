package dev.sluice.ir;

import dev.sluice.ir.diagnostic.DiagnosticException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The base of the generated classes that name the parts of an operation. A view holds no state of its own. */
public abstract class OpView {
    protected final Operation op;

    protected OpView(Operation op, long signature) {
        op.kind().checkSignature(signature);
        this.op = op;
    }

    public final Operation operation() {
        return op;
    }

    public final Context context() {
        return op.context();
    }

    /** See {@link Operation#error}. */
    public final DiagnosticException error(String message) {
        return op.error(message);
    }

    protected static @Nullable Value firstOrNull(List<Value> group) {
        return group.isEmpty() ? null : group.get(0);
    }

    protected static IllegalArgumentException notA(String expected, Operation op) {
        return new IllegalArgumentException("expected " + expected + ", but this is " + op.name());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof OpView view && view.op == op;
    }

    @Override
    public final int hashCode() {
        return op.hashCode();
    }

    @Override
    public final String toString() {
        return op.toString();
    }
}
