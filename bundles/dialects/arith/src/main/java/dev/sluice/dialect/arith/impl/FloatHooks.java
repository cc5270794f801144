package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.Elements;
import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.arith.FloatBinaryOp;
import dev.sluice.dialect.arith.NegfOp;
import dev.sluice.dialect.arith.semantics.FloatFunction;
import dev.sluice.dialect.arith.semantics.SoftFloat;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.FloatAttr;
import org.jspecify.annotations.Nullable;

/** Simplifies float arithmetic. Only fast-math flags excuse a different result for NaN or -0. */
final class FloatHooks {
    private FloatHooks() {}

    static @Nullable Foldable fold(FloatBinaryOp op) {
        FloatFunction function = FloatFunction.of(op.operation().name());
        if (op.lhs() == op.rhs() && function.isIdempotent()) {
            return op.lhs();
        }
        FloatAttr rhs = ArithConstants.floatOf(op.rhs());
        if (rhs != null && function.isIdentity(SoftFloat.of(rhs))) {
            return op.lhs();
        }
        return Elements.fold(op.operation(), in -> function.apply(in.floating(0), in.floating(1)));
    }

    /** {@code x * 0 = 0}, if neither NaN nor the sign of zero matters. */
    static @Nullable Foldable foldProduct(FloatBinaryOp op) {
        FloatAttr rhs = ArithConstants.floatOf(op.rhs());
        boolean vanishes = rhs != null
                && rhs.isZero()
                && op.fastmath().has(FastMathFlags.NNAN)
                && op.fastmath().has(FastMathFlags.NSZ);
        return vanishes ? op.rhs() : null;
    }

    static @Nullable Foldable foldNegation(NegfOp op) {
        Value original = Producers.input(op.operand(), ArithOps.NEGF);
        return original != null
                ? original
                : Elements.fold(op.operation(), in -> in.floating(0).negate());
    }

    /** {@code -a * -b = a * b}, and likewise for a quotient. */
    static boolean cancelNegations(FloatBinaryOp op, Rewriter rewriter) {
        Value lhs = Producers.input(op.lhs(), ArithOps.NEGF);
        Value rhs = Producers.input(op.rhs(), ArithOps.NEGF);
        if (lhs == null || rhs == null) {
            return false;
        }
        rewriter.setOperand(op.operation(), 0, lhs);
        rewriter.setOperand(op.operation(), 1, rhs);
        return true;
    }
}
