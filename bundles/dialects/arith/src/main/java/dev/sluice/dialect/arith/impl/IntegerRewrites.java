package dev.sluice.dialect.arith.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CastOp;
import dev.sluice.dialect.arith.IntBinaryOp;
import dev.sluice.dialect.arith.IntegerOverflowFlags;
import dev.sluice.dialect.arith.WrappingBinaryOp;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Canonicalises the operations on two integers. */
final class IntegerRewrites {
    private IntegerRewrites() {}

    /** A sum or difference with one constant operand: {@code ±variable ± constant}. */
    private record Offset(Value variable, boolean negatesVariable, IntegerAttr constant, boolean negatesConstant) {
        static @Nullable Offset of(@Nullable Operation op) {
            if (op == null || !(op.is(ArithOps.ADDI) || op.is(ArithOps.SUBI))) {
                return null;
            }
            boolean subtracts = op.is(ArithOps.SUBI);
            IntegerAttr rhs = op.operand(1).constantInteger();
            if (rhs != null) {
                return new Offset(op.operand(0), false, rhs, subtracts);
            }
            IntegerAttr lhs = subtracts ? op.operand(0).constantInteger() : null;
            return lhs == null ? null : new Offset(op.operand(1), true, lhs, false);
        }

        BigInteger amount(boolean signed) {
            BigInteger magnitude = FixedInt.of(constant).read(signed);
            return negatesConstant ? magnitude.negate() : magnitude;
        }
    }

    /** Two offsets in a row become one, as in {@code 7 - (x + 2) = 5 - x}. */
    static boolean mergeOffsets(WrappingBinaryOp op, Rewriter rewriter) {
        Offset outer = Offset.of(op.operation());
        Offset inner = outer == null ? null : Offset.of(outer.variable().definingOp());
        if (outer == null || inner == null) {
            return false;
        }
        BigInteger signed = totalAmount(outer, inner, true);
        BigInteger unsigned = totalAmount(outer, inner, false);
        boolean onlySubtracts = outer.negatesConstant() && inner.negatesConstant();
        if (onlySubtracts) {
            signed = signed.negate();
            unsigned = unsigned.negate();
        }
        Value x = inner.variable();
        Value constant = ArithConstants.integer(rewriter, x.type(), signed);
        IntegerOverflowFlags flags = mergedFlags(op, outer.variable(), signed, unsigned);
        ArithBuilder arith = new ArithBuilder(rewriter);
        Value merged = outer.negatesVariable() != inner.negatesVariable()
                ? arith.subi(constant, x, flags)
                : onlySubtracts ? arith.subi(x, constant, flags) : arith.addi(x, constant, flags);
        rewriter.replace(op.operation(), merged);
        return true;
    }

    private static BigInteger totalAmount(Offset outer, Offset inner, boolean signed) {
        BigInteger amount = inner.amount(signed);
        return outer.amount(signed).add(outer.negatesVariable() ? amount.negate() : amount);
    }

    /** {@code (x * 2) * 3 = x * 6}. */
    static boolean mergeFactors(WrappingBinaryOp op, Rewriter rewriter) {
        IntegerAttr outer = op.rhs().constantInteger();
        Operation product = op.lhs().definedBy(ArithOps.MULI);
        IntegerAttr inner = product == null ? null : product.operand(1).constantInteger();
        if (outer == null || product == null || inner == null) {
            return false;
        }
        BigInteger signed = outer.signed().multiply(inner.signed());
        IntegerOverflowFlags flags =
                mergedFlags(op, op.lhs(), signed, outer.unsigned().multiply(inner.unsigned()));
        Value factor = ArithConstants.integer(rewriter, outer.type(), signed);
        rewriter.replace(op.operation(), new ArithBuilder(rewriter).muli(product.operand(0), factor, flags));
        return true;
    }

    /** A promise that both operations made still holds, unless their merged constant has itself wrapped. */
    private static IntegerOverflowFlags mergedFlags(
            WrappingBinaryOp outer, Value inner, BigInteger signedConstant, BigInteger unsignedConstant) {
        int width = Producers.elementWidth(inner);
        IntegerOverflowFlags safe = IntegerOverflowFlags.NONE;
        if (FixedInt.exactly(width, signedConstant, true) != null) {
            safe = safe.or(IntegerOverflowFlags.NSW);
        }
        if (FixedInt.exactly(width, unsignedConstant, false) != null) {
            safe = safe.or(IntegerOverflowFlags.NUW);
        }
        return safe.and(commonFlags(outer, inner));
    }

    private static IntegerOverflowFlags commonFlags(WrappingBinaryOp outer, Value inner) {
        return outer.overflowFlags()
                .and(requireNonNull(WrappingBinaryOp.match(inner)).overflowFlags());
    }

    /** {@code a + b * -1 = a - b}, in either order. */
    static boolean subtractNegated(WrappingBinaryOp op, Rewriter rewriter) {
        for (int side = 1; side >= 0; side--) {
            Value negated = Producers.withAllOnes(op.operation().operand(side), ArithOps.MULI);
            if (negated != null) {
                Value other = op.operation().operand(1 - side);
                rewriter.replace(op.operation(), new ArithBuilder(rewriter).subi(other, negated));
                return true;
            }
        }
        return false;
    }

    /** {@code (a - b) - a = 0 - b}. */
    static boolean cancelMinuend(WrappingBinaryOp op, Rewriter rewriter) {
        Operation difference = op.lhs().definedBy(ArithOps.SUBI);
        if (difference == null || difference.operand(0) != op.rhs()) {
            return false;
        }
        Attribute zero = ArithConstants.integerAttr(op.result().type(), 0);
        if (zero == null) {
            return false;
        }
        ArithBuilder arith = new ArithBuilder(rewriter);
        rewriter.replace(
                op.operation(), arith.subi(arith.constant(zero), difference.operand(1), commonFlags(op, op.lhs())));
        return true;
    }

    /** {@code ext(a) & ext(b) = ext(a & b)}, and likewise for the other bitwise operations. */
    static boolean narrowBitwise(IntBinaryOp op, Rewriter rewriter) {
        CastOp extension = Producers.commonExtension(op.operation());
        if (extension == null) {
            return false;
        }
        ArithBuilder arith = new ArithBuilder(rewriter);
        Value narrow = arith.intBinary(
                op.variant(),
                extension.in(),
                requireNonNull(CastOp.match(op.rhs())).in());
        rewriter.replace(
                op.operation(), arith.cast(extension.variant(), op.result().type(), narrow));
        return true;
    }
}
