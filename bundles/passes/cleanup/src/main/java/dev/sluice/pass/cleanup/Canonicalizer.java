package dev.sluice.pass.cleanup;

import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import dev.sluice.transform.pass.PassRun;
import dev.sluice.transform.rewrite.FrozenPatterns;
import dev.sluice.transform.rewrite.GreedyDriver;
import dev.sluice.transform.rewrite.PatternSet;
import java.util.List;

/** Folds, and applies each operation's own canonicalization, until nothing changes. */
final class Canonicalizer implements Pass {
    private static final PassOption<Boolean> TOP_DOWN =
            PassOption.bool("top-down", true, "Go through the operations in the order of the text, not from its end");
    private static final PassOption<String> REGION_SIMPLIFY = PassOption.choice(
            "region-simplify",
            "normal",
            List.of("disabled", "normal", "aggressive"),
            "Whether unreachable blocks and dead block arguments go; aggressive does no more than normal");
    private static final PassOption<Integer> MAX_ITERATIONS =
            PassOption.integer("max-iterations", 10, "How often to go over all operations; -1 for no limit");
    private static final PassOption<Integer> MAX_REWRITES =
            PassOption.integer("max-num-rewrites", -1, "How many patterns may apply in an iteration; -1 for no limit");
    private static final PassOption<Boolean> TEST_CONVERGENCE =
            PassOption.bool("test-convergence", false, "Fail if the IR is still changing in the last iteration");

    static final PassDefinition DEFINITION = PassDefinition.named("canonicalize")
            .summary("Folds and simplifies operations until nothing changes")
            .options(TOP_DOWN, REGION_SIMPLIFY, MAX_ITERATIONS, MAX_REWRITES, TEST_CONVERGENCE)
            .create((options, extensions) -> new Canonicalizer(options));

    private final GreedyDriver driver;
    private final boolean mustConverge;

    private Canonicalizer(PassOptions options) {
        driver = new GreedyDriver(
                options.get(TOP_DOWN),
                !options.get(REGION_SIMPLIFY).equals("disabled"),
                options.get(MAX_ITERATIONS),
                options.get(MAX_REWRITES));
        mustConverge = options.get(TEST_CONVERGENCE);
    }

    @Override
    public void run(PassRun run) {
        FrozenPatterns patterns = run.shared(Canonicalizer.class, FrozenPatterns.class, () -> new PatternSet()
                .withCanonicalization()
                .freeze());
        GreedyDriver.Outcome outcome = driver.run(run.op(), patterns);
        if (mustConverge && outcome == GreedyDriver.Outcome.STOPPED) {
            throw run.op().error("was still changing after " + driver.maxRounds() + " iterations of canonicalize");
        }
        run.changedIf(outcome.changed());
    }
}
