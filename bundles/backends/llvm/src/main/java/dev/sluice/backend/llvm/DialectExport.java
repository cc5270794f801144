package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.transform.extension.Extension;
import org.jspecify.annotations.Nullable;

/**
 * How a dialect's operations and attributes appear in LLVM IR. It is contributed under the dialect's name, and serves any
 * number of threads at once.
 *
 * <p>An operation that is just a call needs none of this, only data in its definition: {@code intrinsic}, the name;
 * {@code overloads}, the operands, attributes and result whose types complete that name; and {@code arguments}, the operands and
 * attributes to pass, if they are not simply all operands. {@code immediates} are the operands that must be constants,
 * and {@code returns} is an operand with the type that the intrinsic gives, if the operation drops that.
 */
public interface DialectExport extends Extension {
    /** Writes one of the dialect's operations that has no {@code intrinsic}. False means that it has no LLVM form. */
    default boolean export(Operation op, Instructions out) {
        return false;
    }

    /** Called once for a function that has any attribute of the dialect. */
    default void decorate(LlvmFuncOp function, FunctionHeader header) {}

    /** The text of an LLVM parameter attribute for one of the dialect's, if there is one. */
    default @Nullable String parameterAttribute(NamedAttribute attribute) {
        return null;
    }

    /** The kind of the empty metadata node that one of the dialect's attributes puts on a memory access, if any. */
    default @Nullable String accessMarker(NamedAttribute attribute) {
        return null;
    }
}
