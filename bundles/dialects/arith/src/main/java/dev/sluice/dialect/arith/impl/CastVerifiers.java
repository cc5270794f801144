package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CastOp;
import dev.sluice.dialect.arith.ExtfOp;
import dev.sluice.dialect.arith.ScalingExtfOp;
import dev.sluice.dialect.arith.ScalingTruncfOp;
import dev.sluice.dialect.arith.TruncfOp;
import dev.sluice.dialect.arith.TrunciOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;

/** Checks that a cast keeps the shape, and changes the element type as its name says. */
final class CastVerifiers {
    private CastVerifiers() {}

    static void cast(CastOp cast) {
        Operation op = cast.operation();
        Type from = cast.in().type().elementOrSelf();
        Type to = cast.out().type().elementOrSelf();
        switch (op.name()) {
            case ArithOps.EXTSI, ArithOps.EXTUI -> widens(op);
            case ArithOps.INDEX_CAST, ArithOps.INDEX_CASTUI ->
                require(
                        op,
                        (from instanceof IndexType) != (to instanceof IndexType),
                        "must have index on just one side");
            case ArithOps.BITCAST -> require(op, from.width() == to.width(), "must keep the width");
            default -> keepsShape(op, cast.in());
        }
    }

    static void trunci(TrunciOp op) {
        narrows(op.operation());
    }

    static void extf(ExtfOp op) {
        widens(op.operation());
    }

    static void truncf(TruncfOp op) {
        narrows(op.operation());
    }

    static void scalingExtf(ScalingExtfOp op) {
        widens(op.operation());
        keepsShape(op.operation(), op.scale());
    }

    static void scalingTruncf(ScalingTruncfOp op) {
        narrows(op.operation());
        keepsShape(op.operation(), op.scale());
    }

    private static void widens(Operation op) {
        require(op, Producers.elementWidth(op.result()) > Producers.elementWidth(op.operand(0)), "must widen");
    }

    private static void narrows(Operation op) {
        require(op, Producers.elementWidth(op.result()) < Producers.elementWidth(op.operand(0)), "must narrow");
    }

    private static void require(Operation op, boolean holds, String rule) {
        keepsShape(op, op.operand(0));
        if (!holds) {
            throw op.error(rule + ", but casts " + op.operand(0).type() + " to "
                    + op.result().type());
        }
    }

    private static void keepsShape(Operation op, Value operand) {
        Type from = operand.type();
        Type to = op.result().type();
        if (!haveSameShape(from, to)) {
            throw op.error("must keep the shape, but takes " + from + " and gives " + to);
        }
    }

    private static boolean haveSameShape(Type from, Type to) {
        if (from instanceof MemRefType source && to instanceof MemRefType target) {
            return source.hasShapeOf(target);
        }
        return from.withElement(to.elementOrSelf()) == to;
    }
}
