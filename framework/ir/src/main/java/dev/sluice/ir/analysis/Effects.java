package dev.sluice.ir.analysis;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.definition.Effect;
import java.util.List;

/** What operations do to memory, regions included. One that declares nothing, or is convergent, may do anything. */
public final class Effects {
    private static final int READ = 1 << Effect.Kind.READ.ordinal();
    private static final int ALLOCATE = 1 << Effect.Kind.ALLOCATE.ordinal();
    private static final int ANYTHING = -1;

    private Effects() {}

    public static boolean hasNone(Operation op) {
        return staysWithin(op, 0);
    }

    /** Whether it does nothing but read, if that. */
    public static boolean onlyReads(Operation op) {
        return staysWithin(op, READ);
    }

    /** Whether it might write or free memory, or let another thread's writes be seen. */
    public static boolean mayWrite(Operation op) {
        return !staysWithin(op, READ | ALLOCATE);
    }

    /** Whether it may be erased once its results are unused. */
    public static boolean isRemovable(Operation op) {
        return !op.has(Trait.TERMINATOR) && !op.has(Trait.SYMBOL) && !mayWrite(op);
    }

    /** Whether it may be run where the program would not have run it. */
    public static boolean isSpeculatable(Operation op) {
        return op.has(Trait.PURE) && !op.has(Trait.CONVERGENT) && op.regionCount() == 0;
    }

    private static boolean staysWithin(Operation op, int allowed) {
        if ((ownEffects(op) & ~allowed) != 0) {
            return false;
        }
        if (op.has(Trait.RECURSIVE_EFFECTS)) {
            for (int i = 0; i < op.regionCount(); i++) {
                for (Block block : op.region(i)) {
                    for (Operation inner = block.first(); inner != null; inner = inner.next()) {
                        if (!staysWithin(inner, allowed)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private static int ownEffects(Operation op) {
        if (op.has(Trait.CONVERGENT) || !op.kind().isRegistered()) {
            return ANYTHING;
        }
        if (op.has(Trait.PURE)) {
            return 0;
        }
        ConditionalEffects conditional = op.as(ConditionalEffects.class);
        if (conditional != null && conditional.mayDoAnything(op)) {
            return ANYTHING;
        }
        List<Effect> declared = op.kind().definition().effects();
        int bits = declared.isEmpty() && !op.has(Trait.NO_EFFECTS) && !op.has(Trait.RECURSIVE_EFFECTS) ? ANYTHING : 0;
        for (int i = 0; i < declared.size(); i++) {
            bits |= 1 << declared.get(i).kind().ordinal();
        }
        return bits;
    }
}
