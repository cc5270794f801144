package dev.sluice.tests.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Runs random graphs of blocks that update stack slots, with loops that have several entries and with dead blocks. */
class RandomBranchesTest {
    private static final int SEEDS = 100;
    private static final int BLOCKS = 7;
    private static final int SLOTS = 4;
    private static final int STEPS = 25;

    @Test
    void promotingSlotsAndPropagatingConstantsKeepsTheResults() {
        String optimized =
                TestHost.run("opt --mem2reg --sccp", module()).orFail().text();
        assertThat(optimized).doesNotContain("llvm.alloca");
        byte[] llvm =
                TestHost.run("translate --mlir-to-llvmir", optimized).orFail().bytes();
        Outcome run = Tools.run("lli", List.of("-O0"), llvm);
        assertThat(run.errors()).isEmpty();
        assertThat(run.exitCode()).as("the seed of a graph that went wrong").isZero();
    }

    private static String module() {
        StringBuilder module = new StringBuilder();
        StringBuilder main = new StringBuilder("llvm.func @main() -> i32 {\n" + constant("%status0", 0));
        for (int seed = 1; seed <= SEEDS; seed++) {
            int wanted = addGraph(seed, module);
            main.append(constant("%wanted" + seed, wanted)).append(constant("%seed" + seed, seed));
            main.append(String.format(Locale.ROOT, """
                    %%got%1$d = llvm.call @graph%1$d() : () -> i32
                    %%wrong%1$d = llvm.icmp "ne" %%got%1$d, %%wanted%1$d : i32
                    %%status%1$d = llvm.select %%wrong%1$d, %%seed%1$d, %%status%2$d : i1, i32
                    """, seed, seed - 1));
        }
        return module.append(main)
                .append("llvm.return %status" + SEEDS + " : i32\n}\n")
                .toString();
    }

    /** A block does {@code target = left + right}, and goes on by the value of {@code left}. */
    private record Step(int target, int left, int right, int ifZero, int ifOne, int otherwise) {}

    /** Appends a function, and gives the result of running it. */
    private static int addGraph(int seed, StringBuilder text) {
        Random random = new Random(seed);
        int[] slots = random.ints(SLOTS, 0, 3).toArray();
        text.append("llvm.func @graph" + seed + "() -> i32 {\n" + constant("%one", 1) + constant("%steps", STEPS));
        text.append("%fuel = llvm.alloca %one x i32 : (i32) -> !llvm.ptr\nllvm.store %steps, %fuel : i32, !llvm.ptr\n");
        for (int i = 0; i < SLOTS; i++) {
            text.append(constant("%first" + i, slots[i]));
            text.append("%slot" + i + " = llvm.alloca %one x i32 : (i32) -> !llvm.ptr\n");
            text.append("llvm.store %first" + i + ", %slot" + i + " : i32, !llvm.ptr\n");
        }
        text.append("llvm.br ^step0\n");
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < BLOCKS; i++) {
            int[] used = random.ints(3, 0, SLOTS).toArray();
            // Each block can lead to the next, since a slot that a dead block uses is not promoted.
            steps.add(new Step(
                    used[0], used[1], used[2], random.nextInt(BLOCKS), (i + 1) % BLOCKS, random.nextInt(BLOCKS)));
            text.append(block(i, steps.get(i)));
        }
        text.append("^dead:\nllvm.br ^step" + random.nextInt(BLOCKS) + "\n");
        text.append("^exit:\n%result = llvm.load %slot0 : !llvm.ptr -> i32\nllvm.return %result : i32\n}\n");

        Step step = steps.get(0);
        for (int fuel = STEPS; fuel > 0; fuel--) {
            int left = slots[step.left()];
            slots[step.target()] = left + slots[step.right()];
            step = steps.get(
                    switch (left) {
                        case 0 -> step.ifZero();
                        case 1 -> step.ifOne();
                        default -> step.otherwise();
                    });
        }
        return slots[0];
    }

    private static String block(int number, Step step) {
        return String.format(
                Locale.ROOT,
                """
                ^step%1$d:
                %%left%1$d = llvm.load %%slot%3$d : !llvm.ptr -> i32
                %%right%1$d = llvm.load %%slot%4$d : !llvm.ptr -> i32
                %%sum%1$d = llvm.add %%left%1$d, %%right%1$d : i32
                llvm.store %%sum%1$d, %%slot%2$d : i32, !llvm.ptr
                %%fuel%1$d = llvm.load %%fuel : !llvm.ptr -> i32
                %%less%1$d = llvm.sub %%fuel%1$d, %%one : i32
                llvm.store %%less%1$d, %%fuel : i32, !llvm.ptr
                %%done%1$d = llvm.icmp "eq" %%fuel%1$d, %%one : i32
                llvm.cond_br %%done%1$d, ^exit, ^pick%1$d
                ^pick%1$d:
                llvm.switch %%left%1$d : i32, ^step%7$d [0: ^step%5$d, 1: ^step%6$d]
                """,
                number,
                step.target(),
                step.left(),
                step.right(),
                step.ifZero(),
                step.ifOne(),
                step.otherwise());
    }

    private static String constant(String name, int value) {
        return name + " = llvm.mlir.constant(" + value + " : i32) : i32\n";
    }
}
