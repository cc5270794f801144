package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.scf.ConditionOp;
import dev.sluice.dialect.scf.WhileOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The canonical form of {@code scf.while}. */
final class WhileRewrites {
    private WhileRewrites() {}

    private static ConditionOp conditionOf(WhileOp loop) {
        return ConditionOp.cast(loop.before().entry().terminator());
    }

    static boolean resolveFalseCondition(WhileOp loop, Rewriter rewriter) {
        IntegerAttr known = conditionOf(loop).condition().constantInteger();
        if (known == null || !known.isZero()) {
            return false;
        }
        List<Value> passed = rewriter.inlineBody(loop.before(), loop.inits(), loop.operation());
        rewriter.replace(loop.operation(), passed.subList(1, passed.size()));
        return true;
    }

    /** Where the condition itself is passed on, the second region gets true. */
    static boolean propagateCondition(WhileOp loop, Rewriter rewriter) {
        ConditionOp condition = conditionOf(loop);
        List<Value> passed = condition.args();
        boolean changed = false;
        for (Value argument : loop.after().entry().arguments()) {
            if (passed.get(argument.index()) == condition.condition() && !argument.isUnused()) {
                rewriter.replaceUses(
                        argument, new ArithBuilder(rewriter).constant(IntegerAttr.ofBool(loop.context(), true)));
                changed = true;
            }
        }
        return changed;
    }

    /** Drops the arguments of the first region that are unused, never change, or repeat an earlier one. */
    static boolean dropNeedlessInputs(WhileOp loop, Rewriter rewriter) {
        List<Value> passed = conditionOf(loop).args();
        List<Value> yielded = Bodies.yielded(loop.after());
        Map<List<Value>, Value> firstWithSources = new HashMap<>();
        BitSet dropped = new BitSet();
        for (Value argument : loop.before().entry().arguments()) {
            Value initial = loop.inits().get(argument.index());
            Value next = yielded.get(argument.index());
            Value source =
                    next.definingOp() == null && next.block() == loop.after().entry() ? passed.get(next.index()) : next;
            Value replacement = argument.isUnused() || source == argument || source == initial
                    ? initial
                    : firstWithSources.putIfAbsent(List.of(initial, next), argument);
            if (replacement != null) {
                rewriter.replaceUses(argument, replacement);
                dropped.set(argument.index());
            }
        }
        if (dropped.isEmpty()) {
            return false;
        }
        Bodies.dropYielded(loop.after(), 0, dropped, rewriter);
        Bodies.dropArguments(loop.before(), 0, dropped);
        Bodies.narrow(loop.operation(), 0, dropped, new BitSet(), rewriter);
        return true;
    }

    /** Drops what the condition passes on if it is unused, comes from outside the loop, or is passed on twice. */
    static boolean dropNeedlessResults(WhileOp loop, Rewriter rewriter) {
        Operation op = loop.operation();
        List<Value> passed = conditionOf(loop).args();
        Block after = loop.after().entry();
        Map<Value, Integer> firstPosition = new HashMap<>();
        BitSet dropped = new BitSet();
        for (int i = 0; i < passed.size(); i++) {
            Value value = passed.get(i);
            if (value.block() != loop.before().entry()) {
                rewriter.replaceUses(after.argument(i), value);
                rewriter.replaceUses(op.result(i), value);
            } else if (!after.argument(i).isUnused() || !op.result(i).isUnused()) {
                Integer twin = firstPosition.putIfAbsent(value, i);
                if (twin == null) {
                    continue;
                }
                rewriter.replaceUses(after.argument(i), after.argument(twin));
                rewriter.replaceUses(op.result(i), op.result(twin));
            }
            dropped.set(i);
        }
        if (dropped.isEmpty()) {
            return false;
        }
        Bodies.dropYielded(loop.before(), 1, dropped, rewriter);
        Bodies.dropArguments(loop.after(), 0, dropped);
        Bodies.narrow(op, 0, new BitSet(), dropped, rewriter);
        return true;
    }
}
