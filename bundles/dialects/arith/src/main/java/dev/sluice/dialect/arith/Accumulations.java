package dev.sluice.dialect.arith;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;

/** The arithmetic that an {@link AtomicRMWKind} stands for, as a reduction. {@code assign} is none. */
public final class Accumulations {
    private Accumulations() {}

    public static boolean suits(AtomicRMWKind kind, Type element) {
        return switch (kind) {
            case ASSIGN -> false;
            case ADDF, MULF, MAXIMUMF, MINIMUMF, MAXNUMF, MINNUMF -> element instanceof FloatType;
            default -> element instanceof IndexType || (element instanceof IntegerType integer && integer.isSignless());
        };
    }

    /** The constant that leaves whatever it is combined with as it is. */
    public static Value neutral(Builder builder, AtomicRMWKind kind, Type type) {
        Type element = type.elementOrSelf();
        int signBit = (element instanceof IndexType ? Long.SIZE : element.width()) - 1;
        return switch (kind) {
            case ADDF -> ArithConstants.floating(builder, type, -0.0);
            case MULF -> ArithConstants.floating(builder, type, 1);
            case MAXIMUMF -> ArithConstants.floating(builder, type, Double.NEGATIVE_INFINITY);
            case MINIMUMF -> ArithConstants.floating(builder, type, Double.POSITIVE_INFINITY);
            case MAXNUMF, MINNUMF -> ArithConstants.floating(builder, type, Double.NaN);
            case ADDI, ORI, XORI, MAXU -> ArithConstants.zero(builder, type);
            case MULI -> ArithConstants.integer(builder, type, 1);
            case ANDI, MINU -> ArithConstants.integer(builder, type, -1);
            case MAXS ->
                ArithConstants.integer(builder, type, BigInteger.ONE.negate().shiftLeft(signBit));
            case MINS ->
                ArithConstants.integer(
                        builder,
                        type,
                        BigInteger.ONE.negate().shiftLeft(signBit).not());
            case ASSIGN -> throw new IllegalArgumentException("assign has no neutral element");
        };
    }

    public static Value combine(Builder builder, AtomicRMWKind kind, Value total, Value next) {
        ArithBuilder arith = new ArithBuilder(builder);
        return switch (kind) {
            case ADDF -> arith.addf(total, next);
            case MULF -> arith.mulf(total, next);
            case MAXIMUMF -> arith.maximumf(total, next);
            case MINIMUMF -> arith.minimumf(total, next);
            case MAXNUMF -> arith.maxnumf(total, next);
            case MINNUMF -> arith.minnumf(total, next);
            case ADDI -> arith.addi(total, next);
            case MULI -> arith.muli(total, next);
            case ANDI -> arith.andi(total, next);
            case ORI -> arith.ori(total, next);
            case XORI -> arith.xori(total, next);
            case MAXS -> arith.maxsi(total, next);
            case MAXU -> arith.maxui(total, next);
            case MINS -> arith.minsi(total, next);
            case MINU -> arith.minui(total, next);
            case ASSIGN -> next;
        };
    }
}
