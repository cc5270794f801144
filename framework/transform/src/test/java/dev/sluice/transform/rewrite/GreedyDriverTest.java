package dev.sluice.transform.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Operation;
import dev.sluice.transform.Toy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class GreedyDriverTest {
    private static GreedyDriver.Outcome canonicalize(Operation module) {
        return GreedyDriver.DEFAULT.run(
                module, new PatternSet().withCanonicalization().freeze());
    }

    private static void assertCanonicalizes(String before, String after) {
        Operation module = Toy.function(before);
        assertThat(canonicalize(module)).isEqualTo(GreedyDriver.Outcome.CONVERGED);
        Toy.assertBecame(module, after);
        assertThat(canonicalize(module)).isEqualTo(GreedyDriver.Outcome.UNCHANGED);
    }

    @Test
    void foldsAndPatternsFeedEachOther() {
        assertCanonicalizes("""
                ^bb0(%x: i64):
                  %one = toy.constant 1 : i64
                  %minus = toy.constant -1 : i64
                  %zero = toy.add %one, %minus : i64
                  %a = toy.neg %x : i64
                  %b = toy.add %a, %zero : i64
                  %c = toy.neg %b : i64
                  toy.return %c : i64
                """, """
                ^bb0(%x: i64):
                  toy.return %x : i64
                """);
    }

    @Test
    void hoistsAndMergesConstantsAndDropsEmptiedRegions() {
        assertCanonicalizes("""
                ^bb0(%p: i1):
                  toy.when %p {
                    %a = toy.constant 1 : i64
                    %b = toy.constant 2 : i64
                    toy.use %a : i64
                    toy.use %b : i64
                  }
                  toy.when %p { %dead = toy.neg %p : i1 }
                  %c = toy.constant 1 : i64
                  toy.return %c : i64
                """, """
                ^bb0(%p: i1):
                  %b = toy.constant 2 : i64
                  %a = toy.constant 1 : i64
                  toy.when %p {
                    toy.use %a : i64
                    toy.use %b : i64
                  }
                  toy.return %a : i64
                """);
    }

    @Test
    void dropsUnreachableBlocksAndArgumentsThatOnlyFeedThemselves() {
        assertCanonicalizes("""
                ^bb0(%p: i1, %x: i64):
                  toy.br ^loop(%x, %x : i64, i64)
                ^loop(%dead: i64, %live: i64):
                  %a = toy.add %dead, %live : i64
                  %b = toy.add %live, %x : i64
                  toy.cond_br %p, ^loop(%a, %b : i64, i64), ^exit(%a : i64)
                ^lost:
                  toy.use %a : i64
                  toy.br ^lost
                ^exit(%unused: i64):
                  toy.return %live : i64
                """, """
                ^bb0(%p: i1, %x: i64):
                  toy.br ^loop(%x : i64)
                ^loop(%live: i64):
                  %b = toy.add %live, %x : i64
                  toy.cond_br %p, ^loop(%b : i64), ^exit
                ^exit:
                  toy.return %live : i64
                """);
    }

    @Test
    void stopsPatternsThatNeverSettle() {
        Operation module = Toy.function("toy.return\n");
        Pattern restless = (op, rewriter) -> {
            rewriter.modified(op);
            return true;
        };
        assertThat(GreedyDriver.DEFAULT.run(
                        module, new PatternSet().add("toy.*", restless).freeze()))
                .isEqualTo(GreedyDriver.Outcome.STOPPED);
    }

    @Test
    @Timeout(30)
    void foldsALongChainInARegionInLinearTime() {
        StringBuilder text = new StringBuilder("^bb0(%p: i1):\n%v0 = toy.constant 1 : i64\ntoy.when %p {\n");
        for (int i = 0; i < 100_000; i++) {
            text.append("%v").append(i + 1).append(" = toy.add %v").append(i).append(", %v0 : i64\n");
        }
        assertCanonicalizes(text + "toy.use %v100000 : i64 }\ntoy.return\n", """
                ^bb0(%p: i1):
                  %sum = toy.constant 100001 : i64
                  toy.when %p { toy.use %sum : i64 }
                  toy.return
                """);
    }
}
