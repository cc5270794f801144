package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.AdduiExtendedOp;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.arith.Elements;
import dev.sluice.dialect.arith.MulExtendedOp;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.IntegerFunction;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Simplifies the sums and products that also give what does not fit. */
final class ExtendedHooks {
    private ExtendedHooks() {}

    static @Nullable Foldable foldSum(AdduiExtendedOp op) {
        Type carry = op.overflow().type();
        if (ArithConstants.isZero(op.rhs())) {
            return both(op.lhs(), ArithConstants.integerAttr(carry, 0));
        }
        IntegerFunction add = IntegerFunction.ADDI;
        return both(
                Elements.fold(op.operation(), op.sum().type(), in -> add.apply(in.integer(0), in.integer(1))),
                Elements.fold(
                        op.operation(), carry, in -> FixedInt.of(add.wraps(in.integer(0), in.integer(1), false))));
    }

    static @Nullable Foldable foldProduct(MulExtendedOp op) {
        Type type = op.low().type();
        boolean signed = op.operation().is(ArithOps.MULSI_EXTENDED);
        if (ArithConstants.isZero(op.rhs())) {
            return both(op.rhs(), op.rhs());
        }
        if (!signed && ArithConstants.isOne(op.rhs())) {
            return both(op.lhs(), ArithConstants.integerAttr(type, 0));
        }
        IntegerFunction multiply = IntegerFunction.MULI;
        return both(
                Elements.fold(op.operation(), type, in -> multiply.apply(in.integer(0), in.integer(1))),
                Elements.fold(op.operation(), type, in -> multiply.high(in.integer(0), in.integer(1), signed)));
    }

    private static @Nullable Foldable both(@Nullable Foldable first, @Nullable Foldable second) {
        return first == null || second == null ? null : new Foldable.Results(List.of(first, second));
    }

    static boolean dropUnusedCarry(AdduiExtendedOp op, Rewriter rewriter) {
        if (!op.overflow().isUnused()) {
            return false;
        }
        rewriter.replaceUses(op.sum(), new ArithBuilder(rewriter).addi(op.lhs(), op.rhs()));
        rewriter.erase(op.operation());
        return true;
    }

    static boolean dropUnusedHigh(MulExtendedOp op, Rewriter rewriter) {
        if (!op.high().isUnused()) {
            return false;
        }
        rewriter.replaceUses(op.low(), new ArithBuilder(rewriter).muli(op.lhs(), op.rhs()));
        rewriter.erase(op.operation());
        return true;
    }

    /** The high half of {@code x * 1} is the sign of x. An i1 has no signed 1, and no cast widens to an index. */
    static boolean spreadSign(MulExtendedOp op, Rewriter rewriter) {
        Type type = op.low().type();
        if (type.elementOrSelf().width() <= 1 || !ArithConstants.isOne(op.rhs())) {
            return false;
        }
        ArithBuilder arith = new ArithBuilder(rewriter);
        Value negative = arith.cmpi(op.lhs(), ArithConstants.zero(rewriter, type), CmpIPredicate.SLT);
        rewriter.replace(op.operation(), List.of(op.lhs(), arith.extsi(type, negative)));
        return true;
    }
}
