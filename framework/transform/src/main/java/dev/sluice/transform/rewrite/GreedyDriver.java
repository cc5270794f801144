package dev.sluice.transform.rewrite;

import dev.sluice.ir.Operation;

/**
 * Folds, erases dead operations and applies patterns until nothing changes. Constants are made unique, at the start of
 * the nearest region that is isolated from above. A driver is immutable, and threads may share it.
 *
 * @param topDown whether each round goes in the order of the text, rather than from its end
 * @param simplifiesRegions whether unreachable blocks and dead block arguments go
 * @param maxRounds how often to go over all operations; negative for no limit
 * @param maxRewrites how many patterns may apply in a round; negative for no limit but the one against cycles
 */
public record GreedyDriver(boolean topDown, boolean simplifiesRegions, int maxRounds, int maxRewrites) {
    /** Top down, with region simplification, for ten rounds at most. */
    public static final GreedyDriver DEFAULT = new GreedyDriver(true, true, 10, -1);

    /** How a run ended. */
    public enum Outcome {
        UNCHANGED,
        CONVERGED,
        /** A limit ended it. The IR is valid, but patterns may still apply. */
        STOPPED;

        public boolean changed() {
            return this != UNCHANGED;
        }
    }

    /** Rewrites all within {@code root}, which is isolated from above, but not {@code root} itself. */
    public Outcome run(Operation root, FrozenPatterns patterns) {
        GreedyRewriter rewriter = new GreedyRewriter(root, patterns);
        Outcome outcome = Outcome.UNCHANGED;
        for (int round = 0; round != maxRounds; round++) {
            boolean movedConstants = rewriter.seed(topDown);
            boolean changed = rewriter.drain(maxRewrites);
            changed |= simplifiesRegions && RegionSimplifier.simplify(root);
            if (!changed) {
                return movedConstants ? Outcome.CONVERGED : outcome;
            }
            outcome = Outcome.CONVERGED;
        }
        return Outcome.STOPPED;
    }
}
