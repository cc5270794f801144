package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmSelectOp;
import dev.sluice.dialect.llvm.LlvmTruncOp;
import dev.sluice.dialect.llvm.PlainCastOp;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.dialect.llvm.UnsignedCastOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** Which types each conversion may go between. */
final class CastChecks {
    private CastChecks() {}

    private enum Kind {
        INTEGER("an integer"),
        FLOAT("a float"),
        POINTER("a pointer"),
        AGGREGATE("an aggregate");

        private final String noun;

        Kind(String noun) {
            this.noun = noun;
        }

        static Kind of(Type type) {
            Type element = type.elementOrSelf();
            if (element instanceof IntegerType) {
                return INTEGER;
            }
            return element instanceof FloatType ? FLOAT : PointerType.is(element) ? POINTER : AGGREGATE;
        }
    }

    static void plain(PlainCastOp cast) {
        Operation op = cast.operation();
        switch (cast.variant()) {
            case SEXT -> requireResize(op, Kind.INTEGER, true);
            case FPEXT -> requireResize(op, Kind.FLOAT, true);
            case FPTRUNC -> requireResize(op, Kind.FLOAT, false);
            case FPTOSI, FPTOUI -> require(op, Kind.FLOAT, Kind.INTEGER);
            case SITOFP -> require(op, Kind.INTEGER, Kind.FLOAT);
            case PTRTOINT -> require(op, Kind.POINTER, Kind.INTEGER);
            case INTTOPTR -> require(op, Kind.INTEGER, Kind.POINTER);
            case ADDRSPACECAST -> require(op, Kind.POINTER, Kind.POINTER);
            case BITCAST -> bitcast(op, cast.arg().type(), cast.res().type());
        }
    }

    static void unsigned(UnsignedCastOp cast) {
        if (cast.operation().is(LlvmOps.ZEXT)) {
            requireResize(cast.operation(), Kind.INTEGER, true);
        } else {
            require(cast.operation(), Kind.INTEGER, Kind.FLOAT);
        }
    }

    static void trunc(LlvmTruncOp cast) {
        requireResize(cast.operation(), Kind.INTEGER, false);
    }

    static void select(LlvmSelectOp op) {
        if (op.condition().type() instanceof VectorType
                && !sameShape(op.condition().type(), op.res().type())) {
            throw op.error("needs one condition, or one for each element of "
                    + op.res().type());
        }
    }

    private static void bitcast(Operation op, Type from, Type to) {
        if (Kind.of(from) == Kind.POINTER || Kind.of(to) == Kind.POINTER) {
            require(op, Kind.POINTER, Kind.POINTER);
            if (from != to) {
                throw op.error("cannot change an address space; use 'llvm.addrspacecast'");
            }
        } else if (Kind.of(from) == Kind.AGGREGATE || Kind.of(to) == Kind.AGGREGATE) {
            throw op.error("cannot convert arrays or structs");
        } else if (TypeLayout.bits(from) != TypeLayout.bits(to)) {
            throw op.error("needs types of the same size, but " + from + " has " + TypeLayout.bits(from) + " bits and "
                    + to + " has " + TypeLayout.bits(to));
        }
    }

    private static void requireResize(Operation op, Kind kind, boolean wider) {
        require(op, kind, kind);
        Type from = op.operand(0).type().elementOrSelf();
        Type to = op.result().type().elementOrSelf();
        if (wider ? to.width() <= from.width() : to.width() >= from.width()) {
            throw op.error("needs a result " + (wider ? "wider" : "narrower") + " than " + from + ", but has " + to);
        }
    }

    private static void require(Operation op, Kind source, Kind target) {
        Type from = op.operand(0).type();
        Type to = op.result().type();
        if (Kind.of(from) != source || Kind.of(to) != target) {
            throw op.error("converts " + source.noun + " to " + target.noun + ", not " + from + " to " + to);
        }
        if (!sameShape(from, to)) {
            throw op.error("needs two scalars or two vectors of one length, but has " + from + " and " + to);
        }
    }

    static boolean sameShape(Type a, Type b) {
        if (a instanceof VectorType first && b instanceof VectorType second) {
            return first.hasShapeOf(second) && first.isScalable() == second.isScalable();
        }
        return !(a instanceof VectorType) && !(b instanceof VectorType);
    }
}
