package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CastOp;
import dev.sluice.dialect.arith.ExactBinaryOp;
import dev.sluice.dialect.arith.TruncfOp;
import dev.sluice.dialect.arith.TrunciOp;
import dev.sluice.dialect.arith.semantics.Casts;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import java.math.BigInteger;

/** Canonicalises casts where that takes another operation. */
final class CastRewrites {
    private CastRewrites() {}

    /** {@code extsi(extui(x)) = extui(x)}, since the sign bit is zero. */
    static boolean mergeExtensions(CastOp op, Rewriter rewriter) {
        Value narrow = Producers.input(op.in(), ArithOps.EXTUI);
        if (narrow == null) {
            return false;
        }
        rewriter.replace(
                op.operation(), new ArithBuilder(rewriter).extui(op.out().type(), narrow));
        return true;
    }

    /** A cast back to the first type gives the first value, unless the type between them was narrower. */
    static boolean undoIndexCast(CastOp op, Rewriter rewriter) {
        Value original = Producers.input(op.in(), op.operation().name());
        if (original == null
                || original.type() != op.out().type()
                || Producers.elementWidth(op.in()) < Producers.elementWidth(original)) {
            return false;
        }
        rewriter.replace(op.operation(), original);
        return true;
    }

    /** A cast to index needs no extension of its own kind in front of it. */
    static boolean skipExtension(CastOp op, Rewriter rewriter) {
        Value narrow =
                Producers.input(op.in(), op.operation().is(ArithOps.INDEX_CAST) ? ArithOps.EXTSI : ArithOps.EXTUI);
        if (narrow == null) {
            return false;
        }
        rewriter.setOperand(op.operation(), 0, narrow);
        return true;
    }

    /** Truncating only some of the bits that an extension added is a shorter extension. */
    static boolean shortenExtension(TrunciOp op, Rewriter rewriter) {
        CastOp extension = Producers.extension(op.in());
        if (extension == null || Producers.elementWidth(extension.in()) >= Producers.elementWidth(op.out())) {
            return false;
        }
        rewriter.replace(
                op.operation(),
                new ArithBuilder(rewriter).cast(extension.variant(), op.out().type(), extension.in()));
        return true;
    }

    /** A shift need not copy the sign if just those bits are then dropped. */
    static boolean ignoreShiftedSign(TrunciOp op, Rewriter rewriter) {
        Operation shift = op.in().definedBy(ArithOps.SHRSI);
        IntegerAttr amount = shift == null ? null : ArithConstants.integerOf(shift.operand(1));
        int dropped = Producers.elementWidth(op.in()) - Producers.elementWidth(op.out());
        if (shift == null || amount == null || !amount.signed().equals(BigInteger.valueOf(dropped))) {
            return false;
        }
        ArithBuilder arith = new ArithBuilder(rewriter);
        Value shifted = arith.shrui(
                shift.operand(0), shift.operand(1), ExactBinaryOp.cast(shift).isExact());
        rewriter.replace(op.operation(), arith.trunci(op.out().type(), shifted));
        return true;
    }

    /** {@code truncf(sitofp(x)) = sitofp(x)}, if the first conversion does not round. */
    static boolean convertDirectly(TruncfOp op, Rewriter rewriter) {
        CastOp conversion = Producers.fromInteger(op.in());
        if (conversion == null || op.roundingmode() != null) {
            return false;
        }
        Value x = conversion.in();
        if (!Casts.holdsAll(
                CastFolds.formatOf(op.in()),
                Producers.elementWidth(x),
                conversion.operation().is(ArithOps.SITOFP))) {
            return false;
        }
        rewriter.replace(
                op.operation(),
                new ArithBuilder(rewriter).cast(conversion.variant(), op.out().type(), x));
        return true;
    }
}
