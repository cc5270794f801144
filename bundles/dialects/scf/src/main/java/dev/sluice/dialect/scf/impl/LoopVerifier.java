package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ConditionOp;
import dev.sluice.dialect.scf.ForOp;
import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.dialect.scf.ReduceOp;
import dev.sluice.dialect.scf.ReduceReturnOp;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.dialect.scf.WhileOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import java.util.List;

/** Checks that the values that loops carry keep their types all the way round. */
final class LoopVerifier {
    private LoopVerifier() {}

    static void counted(ForOp loop) {
        Operation op = loop.operation();
        Block body = loop.region().entry();
        if (body.argumentCount() == 0 || body.argument(0).type() != loop.step().type()) {
            throw op.error("needs its body's first argument to be the counter, of type "
                    + loop.step().type());
        }
        Bodies.verifyFlow(op, "its initial values", loop.initArgs(), "its results", op.results());
        Bodies.verifyFlow(
                op, "its initial values", loop.initArgs(), "its body's carried arguments", Bodies.carried(loop));
        Bodies.verifyFlow(op, "what its body yields", Bodies.yielded(loop.region()), "its results", op.results());
    }

    static void terminators(WhileOp loop) {
        requireTerminator(loop.operation(), loop.before(), "its first region", ScfOps.CONDITION);
        requireTerminator(loop.operation(), loop.after(), "its second region", ScfOps.YIELD);
    }

    private static void requireTerminator(Operation op, Region region, String which, String terminator) {
        Operation last = region.entry().last();
        if (last == null || !last.is(terminator)) {
            throw op.error("needs " + which + " to end with '" + terminator + "'");
        }
    }

    static void conditional(WhileOp loop) {
        Operation op = loop.operation();
        List<Value> before = loop.before().entry().arguments();
        List<Value> passed =
                ConditionOp.cast(loop.before().entry().terminator()).args();
        Bodies.verifyFlow(op, "its initial values", loop.inits(), "its first region's arguments", before);
        Bodies.verifyFlow(op, "what its condition passes on", passed, "its results", op.results());
        Bodies.verifyFlow(
                op,
                "what its condition passes on",
                passed,
                "its second region's arguments",
                loop.after().entry().arguments());
        Bodies.verifyFlow(op, "what it yields", Bodies.yielded(loop.after()), "its first region's arguments", before);
    }

    static void grid(ParallelOp loop) {
        Operation op = loop.operation();
        List<Value> steps = loop.step();
        if (steps.isEmpty()
                || loop.lowerBound().size() != steps.size()
                || loop.upperBound().size() != steps.size()) {
            throw op.error("needs as many lower bounds as upper bounds and steps, and at least one");
        }
        for (Value step : steps) {
            IntegerAttr known = step.constantInteger();
            if (known != null && known.value() <= 0) {
                throw op.error("needs positive steps, but has " + known.value());
            }
        }
        Bodies.verifyFlow(
                op,
                "its steps",
                steps,
                "its body's arguments",
                loop.region().entry().arguments());
        Bodies.verifyFlow(op, "its initial values", loop.initVals(), "its results", op.results());
        requireTerminator(op, loop.region(), "its body", ScfOps.REDUCE);
        int reductions = loop.region().entry().terminator().operandCount();
        if (reductions != op.resultCount()) {
            throw op.error("has " + op.resultCount() + " results, but " + reductions + " reductions");
        }
    }

    static void reductions(ParallelOp loop) {
        Operation reduce = loop.region().entry().terminator();
        Bodies.verifyFlow(reduce, "its operands", reduce.operands(), "the results of the loop", loop.results());
    }

    static void reduce(ReduceOp reduce) {
        Operation op = reduce.operation();
        if (op.regionCount() != op.operandCount()) {
            throw op.error(
                    "has " + op.operandCount() + " operands, but " + op.regionCount() + " regions to combine them");
        }
        for (int i = 0; i < op.regionCount(); i++) {
            List<Value> pair = List.of(op.operand(i), op.operand(i));
            Bodies.verifyFlow(op, "a region's arguments", op.region(i).entry().arguments(), "what it combines", pair);
            requireTerminator(op, op.region(i), "each region", ScfOps.REDUCE_RETURN);
        }
    }

    static void reduceReturn(ReduceReturnOp op) {
        Type combined = op.operation().block().argument(0).type();
        if (op.result().type() != combined) {
            throw op.error("gives " + op.result().type() + ", but its region combines values of type " + combined);
        }
    }
}
