package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.analysis.Effects;
import dev.sluice.transform.interfaces.Loop;
import dev.sluice.transform.interfaces.Speculation;

/** Moves in front of each loop what its body computes the same way every time. Inner loops go first. */
final class LoopInvariants {
    private boolean changed;

    private LoopInvariants() {}

    static boolean hoist(Operation root) {
        LoopInvariants invariants = new LoopInvariants();
        root.walkPostOrder(op -> {
            if (op != root && op.regionCount() > 0 && op.as(Loop.class) != null) {
                invariants.hoistFrom(op);
            }
        });
        return invariants.changed;
    }

    private void hoistFrom(Operation loop) {
        for (Region region : loop.regions()) {
            for (Block block : region) {
                for (Operation op : block) {
                    if (isInvariant(op, loop) && mayRunEarly(op)) {
                        op.remove();
                        loop.block().insertBefore(loop, op);
                        changed = true;
                    }
                }
            }
        }
    }

    private static boolean isInvariant(Operation op, Operation loop) {
        for (int i = 0; i < op.operandCount(); i++) {
            if (op.operand(i).block().parentOp() == loop) {
                return false;
            }
        }
        return true;
    }

    /** The loop may run no times at all, and in some threads only. */
    private static boolean mayRunEarly(Operation op) {
        if (op.has(Trait.TERMINATOR) || op.regionCount() > 0) {
            return false;
        }
        Speculation speculation = op.as(Speculation.class);
        return speculation == null
                ? Effects.isSpeculatable(op)
                : (Effects.hasNone(op) && speculation.isAlwaysDefined(op));
    }
}
