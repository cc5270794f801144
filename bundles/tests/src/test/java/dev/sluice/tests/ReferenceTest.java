package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.TestHost;
import org.junit.jupiter.api.Test;

/** What {@code pipeline describe} says of an operation. */
class ReferenceTest {
    private static String describe(String name) {
        return TestHost.run("describe " + name, "").orFail().text();
    }

    @Test
    void aMemberHasItsFamilysWordsAndThenItsOwn() {
        assertThat(describe("rocdl.cvt.pk.f32.bf8")).containsSubsequence("`wordSel` is true.", "From bf8 to f32.");
    }

    @Test
    void chipsAreListedByTheShorterSide() {
        assertThat(describe("nvvm.barrier0")).contains("Chips: all.");
        assertThat(describe("nvvm.bar.warp.sync")).contains("Chips: all but sm_20, sm_21.");
        assertThat(describe("nvvm.wgmma.fence.aligned")).contains("Chips: sm_90a.");
    }
}
