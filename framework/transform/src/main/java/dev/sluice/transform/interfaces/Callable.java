package dev.sluice.transform.interfaces;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** A function. Its body's entry block takes the arguments, and terminators with the trait ReturnLike leave it. */
public interface Callable extends OpInterface {
    /** Empty for a declaration. */
    default Region body(Operation op) {
        return op.region(0);
    }

    List<Type> argumentTypes(Operation op);

    List<Type> resultTypes(Operation op);

    /**
     * Changes the types that it declares, but not its body.
     *
     * @throws IllegalArgumentException if it cannot have these
     */
    default void setTypes(Operation op, List<Type> arguments, List<Type> results) {
        op.setAttribute(Functions.TYPE, TypeAttr.of(FunctionType.of(op.context(), arguments, results)));
    }

    default boolean isInlinable(Operation op) {
        return true;
    }

    /** Makes an unconditional branch, which stands for a return once a body of several blocks is inlined. */
    void branch(Builder builder, Block target, List<Value> operands);
}
