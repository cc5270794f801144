package com.example.embedding;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.FloatBinaryOp;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.transform.pass.PassDefinition;

/** A pass that lives in the application, with no bundle. It trades a little accuracy for a division that can be shared. */
public final class UseReciprocals {
    public static final PassDefinition PASS = PassDefinition.named("use-reciprocals")
            .summary("Turns x / y into x * (1 / y)")
            .running(run -> run.op().walk(UseReciprocals::rewrite));

    private UseReciprocals() {}

    private static void rewrite(Operation op) {
        if (op.is("arith.divf") && op.result().type() instanceof FloatType type) {
            FloatBinaryOp division = FloatBinaryOp.cast(op);
            ArithBuilder arith = new ArithBuilder(new Builder(op.context()).at(op));
            Value reciprocal = arith.divf(arith.constant(FloatAttr.of(type, 1)), division.rhs());
            division.result().replaceAllUsesWith(arith.mulf(division.lhs(), reciprocal));
            op.erase();
        }
    }
}
