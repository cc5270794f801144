package dev.sluice.dialect.scf;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.function.Supplier;

/**
 * Makes loops and choices together with their bodies. Each body is made with the same builder, which stands inside the
 * region meanwhile, and after the new operation in the end.
 *
 * <pre>{@code
 * List<Value> sum = new ScfBodies(builder).forLoop(zero, n, one, List.of(start),
 *         (i, carried) -> List.of(arith.addi(carried.get(0), i))).results();
 * }</pre>
 */
public final class ScfBodies {
    private final Builder builder;
    private final ScfBuilder scf;

    /** Makes the operations of a loop's body, and returns the next carried values. */
    @FunctionalInterface
    public interface LoopBody {
        List<Value> build(Value counter, List<Value> carried);
    }

    public ScfBodies(Builder builder) {
        this.builder = builder;
        this.scf = new ScfBuilder(builder);
    }

    /** An {@code scf.if} with no results and no else region. */
    public IfOp ifThen(Value condition, Runnable then) {
        IfOp op = scf.ifOp(List.of(), condition);
        builder.addBlock(op.thenRegion(), null, List.of());
        then.run();
        finish(op.operation(), List.of());
        return op;
    }

    /** An {@code scf.if} whose bodies return what they yield. */
    public IfOp ifElse(
            Value condition, List<Type> resultTypes, Supplier<List<Value>> then, Supplier<List<Value>> otherwise) {
        IfOp op = scf.ifOp(resultTypes, condition);
        builder.addBlock(op.thenRegion(), null, List.of());
        finish(op.operation(), then.get());
        builder.addBlock(op.elseRegion(), null, List.of());
        finish(op.operation(), otherwise.get());
        return op;
    }

    /** An {@code scf.for} that carries values, starting with {@code initial}. */
    public ForOp forLoop(Value lower, Value upper, Value step, List<Value> initial, LoopBody body) {
        List<Type> carried = Value.types(initial);
        ForOp op = scf.forOp(carried, lower, upper, step, initial);
        Block block = builder.addBlock(op.region(), null, List.of(lower.type()));
        for (Type type : carried) {
            builder.addArgument(block, type);
        }
        finish(op.operation(), body.build(block.argument(0), block.arguments().subList(1, block.argumentCount())));
        return op;
    }

    private void finish(Operation op, List<Value> yielded) {
        scf.yieldOp(yielded);
        builder.after(op);
    }
}
