package dev.sluice.tests.memref;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs random chains of views through each way of lowering them, and checks which elements they reach. */
class ViewChainTest {
    private static final String MODULE = ViewChain.module(60);
    private static final String LOWER = " --lower-to=dialects=llvm";

    @Test
    void loweredDirectly() {
        assertReachesTheRightElements(LOWER);
    }

    @Test
    void canonicalizedFirst() {
        assertReachesTheRightElements("--canonicalize" + LOWER);
    }

    @Test
    void expandedByThePassFirst() {
        assertReachesTheRightElements("--expand-strided-metadata --canonicalize" + LOWER);
    }

    @Test
    void foldedIntoTheAccesses() {
        assertReachesTheRightElements("--fold-memref-alias-ops" + LOWER);
        assertReachesTheRightElements("--inline --fold-memref-alias-ops --loop-invariant-code-motion --sccp" + LOWER);
    }

    @Test
    void withShapesRefinedThroughTheCalls() {
        assertReachesTheRightElements("--refine-shapes=kernel=main" + LOWER);
    }

    private static void assertReachesTheRightElements(String passes) {
        String lowered = TestHost.run("opt " + passes, MODULE).orFail().text();
        byte[] llvm =
                TestHost.run("translate --mlir-to-llvmir", lowered).orFail().bytes();
        Outcome run = Tools.run("lli", List.of("-O0"), llvm);
        assertThat(run.errors()).isEmpty();
        assertThat(run.exitCode()).as("the seed of a chain that went wrong").isZero();
    }
}
