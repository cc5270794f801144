package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides whether one fixed piece of local memory can serve every execution of an {@code llvm.alloca}. */
final class StackBuffers {
    /** The limit of every chip since compute capability 2.0. */
    static final long MAX_BYTES = 512 * 1024;

    private StackBuffers() {}

    static boolean mayOutliveItsRound(LlvmAllocaOp op) {
        Block home = op.operation().block();
        return !home.isEntry() && mayBeKept(op.res()) && reachesItself(home);
    }

    /** Whether a pointer, or anything derived from it, is stored or is passed along a branch. */
    private static boolean mayBeKept(Value pointer) {
        Deque<Value> pending = new ArrayDeque<>(List.of(pointer));
        Set<Value> seen = new HashSet<>();
        while (!pending.isEmpty()) {
            for (Use use : pending.pop().uses()) {
                Operation user = use.owner();
                boolean isAddress =
                        switch (user.name()) {
                            case LlvmOps.LOAD, LlvmOps.ATOMICRMW, LlvmOps.CMPXCHG -> use.index() == 0;
                            case LlvmOps.STORE -> use.index() == 1;
                            default -> false;
                        };
                if (!isAddress && !user.has(Trait.NO_EFFECTS) && !user.is(LlvmOps.CALL)) {
                    return true;
                }
                if (user.has(Trait.TERMINATOR)) {
                    return true;
                }
                if (!isAddress) {
                    user.results().stream()
                            .filter(result -> !(result.type() instanceof FloatType) && seen.add(result))
                            .forEach(pending::push);
                }
            }
        }
        return false;
    }

    private static boolean reachesItself(Block home) {
        Deque<Block> pending = new ArrayDeque<>(List.of(home));
        Set<Block> seen = new HashSet<>();
        while (!pending.isEmpty() && !seen.contains(home)) {
            pending.pop().terminator().successors().stream().filter(seen::add).forEach(pending::push);
        }
        return seen.contains(home);
    }
}
