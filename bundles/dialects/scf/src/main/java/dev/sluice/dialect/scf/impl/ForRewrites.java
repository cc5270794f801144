package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.scf.ForOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The canonical form of {@code scf.for}. */
final class ForRewrites {
    private static final int FIRST_INITIAL = 3;

    private ForRewrites() {}

    /** Replaces a loop that runs never or once, or whose trips all yield the same and do nothing else. */
    static boolean resolveShortLoop(ForOp loop, Rewriter rewriter) {
        Operation op = loop.operation();
        Trips trips = Trips.of(loop.lowerBound(), loop.upperBound(), loop.step(), loop.unsignedCmp());
        if (trips == Trips.NONE) {
            rewriter.replace(op, List.copyOf(loop.initArgs()));
            return true;
        }
        if (trips == Trips.ONE
                || (trips == Trips.SEVERAL
                        && yieldsOnlyOuterValues(loop.region().entry()))) {
            List<Value> arguments = new ArrayList<>(loop.initArgs());
            arguments.add(0, loop.lowerBound());
            rewriter.replace(op, rewriter.inlineBody(loop.region(), arguments, op));
            return true;
        }
        return false;
    }

    private static boolean yieldsOnlyOuterValues(Block body) {
        if (body.first() != body.last()) {
            return false;
        }
        for (Value value : body.terminator().operands()) {
            if (value.block() == body) {
                return false;
            }
        }
        return true;
    }

    /** Drops the carried values that never change, that repeat an earlier one, or that nothing uses. */
    static boolean dropNeedlessCarried(ForOp loop, Rewriter rewriter) {
        Operation op = loop.operation();
        if (op.resultCount() == 0) {
            return false;
        }
        List<Value> arguments = Bodies.carried(loop);
        List<Value> yielded = Bodies.yielded(loop.region());
        Map<List<Value>, Integer> firstWithSources = new HashMap<>();
        BitSet dropped = new BitSet();
        for (int i = 0; i < op.resultCount(); i++) {
            Value initial = op.operand(FIRST_INITIAL + i);
            Value argument = arguments.get(i);
            Value next = yielded.get(i);
            if (next == argument || next == initial) {
                rewriter.replaceUses(argument, initial);
                rewriter.replaceUses(op.result(i), initial);
            } else if (!argument.isUnused() || !op.result(i).isUnused()) {
                Integer twin = firstWithSources.putIfAbsent(List.of(initial, next), i);
                if (twin == null) {
                    continue;
                }
                rewriter.replaceUses(argument, arguments.get(twin));
                rewriter.replaceUses(op.result(i), op.result(twin));
            }
            dropped.set(i);
        }
        if (dropped.isEmpty()) {
            return false;
        }
        Bodies.dropYielded(loop.region(), 0, dropped, rewriter);
        Bodies.dropArguments(loop.region(), 1, dropped);
        Bodies.narrow(op, FIRST_INITIAL, dropped, dropped, rewriter);
        return true;
    }
}
