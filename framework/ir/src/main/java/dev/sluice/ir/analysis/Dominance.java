package dev.sluice.ir.analysis;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Dominance across nested regions. It stays right while operations change, but not once branches or blocks do. */
public final class Dominance {
    private final Map<Region, DominatorTree> trees = new IdentityHashMap<>(4);

    public DominatorTree tree(Region region) {
        DominatorTree tree = trees.get(region);
        if (tree == null) {
            tree = new DominatorTree(region);
            trees.put(region, tree);
        }
        return tree;
    }

    /** Whether {@code user} may take {@code value} as an operand. */
    public boolean properlyDominates(Value value, Operation user) {
        Operation definition = value.definingOp();
        return (definition == null || definition.isAttached()) && reaches(value.block(), definition, user);
    }

    /** Whether {@code first} has always finished when {@code second} starts. */
    public boolean properlyDominates(Operation first, Operation second) {
        return reaches(first.block(), first, second);
    }

    /** From just after {@code definition}, or from the start of {@code home} if that is null. */
    private boolean reaches(Block home, @Nullable Operation definition, Operation user) {
        Operation ancestor = user;
        while (ancestor != null && ancestor.isAttached() && !inSameRegion(ancestor.block(), home)) {
            ancestor = ancestor.parentOp();
        }
        if (ancestor == null || !ancestor.isAttached()) {
            return false;
        }
        if (ancestor.block() != home) {
            return home.isEntry() || tree(home.region()).dominates(home, ancestor.block());
        }
        return definition == null || definition.isBefore(ancestor) || isGraph(home);
    }

    private static boolean inSameRegion(Block a, Block b) {
        return a == b || (a.isAttached() && b.isAttached() && a.region() == b.region());
    }

    /** Whether order means nothing in a block. An unregistered operation's only block might be such a one. */
    public static boolean isGraph(Block block) {
        Operation owner = block.parentOp();
        return owner != null
                && (owner.has(Trait.GRAPH_REGIONS)
                        || (!owner.kind().isRegistered() && block.region().hasOneBlock()));
    }
}
