package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ICmpOp;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmOrOp;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PlainCastOp;
import dev.sluice.dialect.llvm.UnsignedCastOp;
import dev.sluice.dialect.llvm.WrappingBinaryOp;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Folds of arithmetic and conversions. They are the few that MLIR has, since LLVM does the rest. */
final class ScalarFolds {
    private ScalarFolds() {}

    static @Nullable Foldable shl(WrappingBinaryOp op) {
        IntegerAttr distance = LlvmConstants.integerOf(op.rhs());
        IntegerAttr value = distance == null ? null : LlvmConstants.integerOf(op.lhs());
        if (distance == null
                || value == null
                || distance.unsigned().compareTo(BigInteger.valueOf(value.width())) >= 0) {
            return null;
        }
        return IntegerAttr.of(value.type(), value.unsigned().shiftLeft((int) distance.unsignedValue()));
    }

    static @Nullable Foldable or(LlvmOrOp op) {
        IntegerAttr lhs = LlvmConstants.integerOf(op.lhs());
        IntegerAttr rhs = LlvmConstants.integerOf(op.rhs());
        return lhs == null || rhs == null
                ? null
                : IntegerAttr.of(lhs.type(), lhs.unsigned().or(rhs.unsigned()));
    }

    static @Nullable Foldable zext(UnsignedCastOp op) {
        IntegerAttr value = LlvmConstants.integerOf(op.arg());
        return value == null ? null : IntegerAttr.of(op.res().type(), value.unsigned());
    }

    static @Nullable Foldable icmp(ICmpOp op) {
        ICmpPredicate predicate = op.predicate();
        if (predicate != ICmpPredicate.EQ && predicate != ICmpPredicate.NE) {
            return null;
        }
        boolean same = op.lhs() == op.rhs();
        if (!same && !isStackAndNull(op.lhs(), op.rhs()) && !isStackAndNull(op.rhs(), op.lhs())) {
            return null;
        }
        return LlvmConstants.splat(
                op.res().type(), IntegerAttr.ofBool(op.context(), same == (predicate == ICmpPredicate.EQ)));
    }

    // Outside address space 0, a stack slot can lie at address 0.
    private static boolean isStackAndNull(Value stack, Value zero) {
        return stack.definedBy(LlvmOps.ALLOCA) != null
                && zero.definedBy(LlvmOps.MLIR_ZERO) != null
                && LlvmTypes.addressSpace(stack.type()) == 0;
    }

    /** For the conversions that lose nothing: one to the same type is none, and two in a row are one. */
    static @Nullable Foldable roundTrip(PlainCastOp op) {
        Type result = op.res().type();
        if (op.arg().type() == result) {
            return op.arg();
        }
        Operation first = op.arg().definingOp();
        if (first == null || first.kind() != op.operation().kind() || first == op.operation()) {
            return null;
        }
        if (first.operand(0).type() == result) {
            return first.operand(0);
        }
        op.operation().setOperand(0, first.operand(0));
        return Foldable.IN_PLACE;
    }
}
