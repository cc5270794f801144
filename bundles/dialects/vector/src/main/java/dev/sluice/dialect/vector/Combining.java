package dev.sluice.dialect.vector;

import dev.sluice.dialect.arith.Accumulations;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.AtomicRMWKind;
import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** The arithmetic that a {@link CombiningKind} stands for. */
public final class Combining {
    private Combining() {}

    public static boolean suits(CombiningKind kind, Type element) {
        boolean integer = element instanceof IntegerType || element instanceof IndexType;
        return switch (kind) {
            case ADD, MUL -> integer || element instanceof FloatType;
            case MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF -> element instanceof FloatType;
            default -> integer;
        };
    }

    /** Combines two scalars, or two vectors element by element. */
    public static Value combine(Builder builder, CombiningKind kind, Value lhs, Value rhs) {
        return combine(builder, kind, lhs, rhs, FastMathFlags.NONE);
    }

    public static Value combine(Builder builder, CombiningKind kind, Value lhs, Value rhs, FastMathFlags flags) {
        ArithBuilder arith = new ArithBuilder(builder);
        boolean floats = lhs.type().elementOrSelf() instanceof FloatType;
        return switch (kind) {
            case ADD -> floats ? arith.addf(lhs, rhs, flags) : arith.addi(lhs, rhs);
            case MUL -> floats ? arith.mulf(lhs, rhs, flags) : arith.muli(lhs, rhs);
            case MINUI -> arith.minui(lhs, rhs);
            case MINSI -> arith.minsi(lhs, rhs);
            case MAXUI -> arith.maxui(lhs, rhs);
            case MAXSI -> arith.maxsi(lhs, rhs);
            case AND -> arith.andi(lhs, rhs);
            case OR -> arith.ori(lhs, rhs);
            case XOR -> arith.xori(lhs, rhs);
            case MINNUMF -> arith.minnumf(lhs, rhs, flags);
            case MAXNUMF -> arith.maxnumf(lhs, rhs, flags);
            case MINIMUMF -> arith.minimumf(lhs, rhs, flags);
            case MAXIMUMF -> arith.maximumf(lhs, rhs, flags);
        };
    }

    /** The constant that leaves whatever it is combined with as it is. */
    public static Value neutral(Builder builder, CombiningKind kind, Type type) {
        boolean floats = type.elementOrSelf() instanceof FloatType;
        AtomicRMWKind same =
                switch (kind) {
                    case ADD -> floats ? AtomicRMWKind.ADDF : AtomicRMWKind.ADDI;
                    case MUL -> floats ? AtomicRMWKind.MULF : AtomicRMWKind.MULI;
                    case MINUI -> AtomicRMWKind.MINU;
                    case MINSI -> AtomicRMWKind.MINS;
                    case MAXUI -> AtomicRMWKind.MAXU;
                    case MAXSI -> AtomicRMWKind.MAXS;
                    case AND -> AtomicRMWKind.ANDI;
                    case OR -> AtomicRMWKind.ORI;
                    case XOR -> AtomicRMWKind.XORI;
                    case MINNUMF -> AtomicRMWKind.MINNUMF;
                    case MAXNUMF -> AtomicRMWKind.MAXNUMF;
                    case MINIMUMF -> AtomicRMWKind.MINIMUMF;
                    case MAXIMUMF -> AtomicRMWKind.MAXIMUMF;
                };
        return Accumulations.neutral(builder, same, type);
    }
}
