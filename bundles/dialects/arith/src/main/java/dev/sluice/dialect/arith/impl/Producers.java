package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CastOp;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import org.jspecify.annotations.Nullable;

/** Small questions about the operations that give a value, from which the simplifications are made. */
final class Producers {
    private Producers() {}

    /** The x in {@code value = NAME(x, ...)}. */
    static @Nullable Value input(Value value, String opName) {
        Operation op = value.definedBy(opName);
        return op == null ? null : op.operand(0);
    }

    /** The x in {@code value = NAME(x, known)} or {@code NAME(known, x)}. */
    static @Nullable Value otherOperand(Value value, String opName, Value known) {
        Operation op = value.definedBy(opName);
        if (op == null) {
            return null;
        }
        return op.operand(1) == known ? op.operand(0) : op.operand(0) == known ? op.operand(1) : null;
    }

    /** The x in {@code value = NAME(x, -1)}: its complement for {@code xori}, and its negative for {@code muli}. */
    static @Nullable Value withAllOnes(Value value, String opName) {
        Operation op = value.definedBy(opName);
        return op != null && ArithConstants.isAllOnes(op.operand(1)) ? op.operand(0) : null;
    }

    /** The {@code extsi} or {@code extui} that gives a value. */
    static @Nullable CastOp extension(Value value) {
        Operation op = value.definingOp();
        return op != null && (op.is(ArithOps.EXTSI) || op.is(ArithOps.EXTUI)) ? CastOp.cast(op) : null;
    }

    /** The extension that gives the first operand of {@code op}, if one just like it gives the second. */
    static @Nullable CastOp commonExtension(Operation op) {
        CastOp lhs = extension(op.operand(0));
        Value rhs = lhs == null ? null : input(op.operand(1), lhs.operation().name());
        return lhs != null && rhs != null && rhs.type() == lhs.in().type() ? lhs : null;
    }

    /** The {@code sitofp} or {@code uitofp} that gives a value. */
    static @Nullable CastOp fromInteger(Value value) {
        Operation op = value.definingOp();
        return op != null && (op.is(ArithOps.SITOFP) || op.is(ArithOps.UITOFP)) ? CastOp.cast(op) : null;
    }

    static int elementWidth(Value value) {
        return FixedInt.widthOf(value.type().elementOrSelf());
    }
}
