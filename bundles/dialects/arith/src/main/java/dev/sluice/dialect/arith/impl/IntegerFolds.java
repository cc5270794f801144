package dev.sluice.dialect.arith.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.Elements;
import dev.sluice.dialect.arith.ExactBinaryOp;
import dev.sluice.dialect.arith.IntBinaryOp;
import dev.sluice.dialect.arith.IntegerOverflowFlags;
import dev.sluice.dialect.arith.WrappingBinaryOp;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.IntegerFunction;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import org.jspecify.annotations.Nullable;

/** Folds the operations on two integers. Where they commute, a constant is looked for on the right. */
final class IntegerFolds {
    private IntegerFolds() {}

    static @Nullable Foldable wrapping(WrappingBinaryOp op) {
        return byLaws(op.operation());
    }

    static @Nullable Foldable exact(ExactBinaryOp op) {
        return byLaws(op.operation());
    }

    static @Nullable Foldable plain(IntBinaryOp op) {
        return byLaws(op.operation());
    }

    private static @Nullable Foldable byLaws(Operation op) {
        IntegerFunction function = IntegerFunction.of(op.name());
        Value lhs = op.operand(0);
        Value rhs = op.operand(1);
        if (lhs == rhs && function.isIdempotent()) {
            return lhs;
        }
        if (lhs == rhs && function.cancelsItself()) {
            return ArithConstants.integerAttr(lhs.type(), 0);
        }
        IntegerAttr constant = ArithConstants.integerOf(rhs);
        if (constant != null) {
            FixedInt known = FixedInt.of(constant);
            if (function.isIdentity(known)) {
                return lhs;
            }
            FixedInt result = function.regardlessOfLhs(known);
            if (result != null) {
                return result.equals(known)
                        ? rhs
                        : ArithConstants.splatAttr(rhs.type(), result.toAttribute(constant.type()));
            }
        }
        return Elements.fold(op, in -> function.apply(in.integer(0), in.integer(1)));
    }

    /** {@code (a - b) + b = a}, in either order. */
    static @Nullable Foldable add(WrappingBinaryOp op) {
        Value minuend = minuend(op.lhs(), op.rhs());
        return minuend != null ? minuend : minuend(op.rhs(), op.lhs());
    }

    private static @Nullable Value minuend(Value difference, Value subtrahend) {
        Operation op = difference.definedBy(ArithOps.SUBI);
        return op != null && op.operand(1) == subtrahend ? op.operand(0) : null;
    }

    /** {@code (a + b) - b = a}, and {@code (a + b) - a = b}. */
    static @Nullable Foldable subtract(WrappingBinaryOp op) {
        return Producers.otherOperand(op.lhs(), ArithOps.ADDI, op.rhs());
    }

    /** {@code (a * b) / b = a}, if the product does not wrap. */
    static @Nullable Foldable divide(ExactBinaryOp op) {
        Value factor = Producers.otherOperand(op.lhs(), ArithOps.MULI, op.rhs());
        if (factor == null) {
            return null;
        }
        IntegerOverflowFlags needed =
                op.operation().is(ArithOps.DIVSI) ? IntegerOverflowFlags.NSW : IntegerOverflowFlags.NUW;
        return requireNonNull(WrappingBinaryOp.match(op.lhs())).overflowFlags().has(needed) ? factor : null;
    }

    /** {@code a & ~a = 0}, and {@code a & (a & b) = a & b}. */
    static @Nullable Foldable and(IntBinaryOp op) {
        if (areComplements(op.lhs(), op.rhs())) {
            return ArithConstants.integerAttr(op.result().type(), 0);
        }
        if (Producers.otherOperand(op.lhs(), ArithOps.ANDI, op.rhs()) != null) {
            return op.lhs();
        }
        return Producers.otherOperand(op.rhs(), ArithOps.ANDI, op.lhs()) != null ? op.rhs() : null;
    }

    /** {@code a | ~a = -1}. */
    static @Nullable Foldable or(IntBinaryOp op) {
        return areComplements(op.lhs(), op.rhs())
                ? ArithConstants.integerAttr(op.result().type(), -1)
                : null;
    }

    private static boolean areComplements(Value a, Value b) {
        return Producers.withAllOnes(a, ArithOps.XORI) == b || Producers.withAllOnes(b, ArithOps.XORI) == a;
    }

    /** {@code (a ^ b) ^ b = a}, in any order. */
    static @Nullable Foldable xor(IntBinaryOp op) {
        Value rest = Producers.otherOperand(op.lhs(), ArithOps.XORI, op.rhs());
        return rest != null ? rest : Producers.otherOperand(op.rhs(), ArithOps.XORI, op.lhs());
    }
}
