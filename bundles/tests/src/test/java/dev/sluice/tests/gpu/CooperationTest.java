package dev.sluice.tests.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.text.IrText;
import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs lowered shuffles and reductions on both vendors' subgroups, for block sizes that do and do not fill them. */
class CooperationTest {
    private record Hardware(String dialect, String chip, int lanes) {}

    private static final List<Hardware> HARDWARE = List.of(
            new Hardware("nvvm", "sm_80", 32),
            new Hardware("rocdl", "gfx942", 64),
            new Hardware("rocdl", "gfx1100", 32));

    private static final int[][] SIZES = {
        {1, 1, 1}, {16, 1, 1}, {21, 1, 1}, {64, 1, 1}, {65, 1, 1}, {7, 5, 3}, {32, 6, 1}, {1024, 1, 1}
    };

    /** What each thread starts with, as {@code %x}. */
    private static int input(int thread) {
        return thread * thread + 7;
    }

    private static int[] run(Hardware hardware, int[] size, boolean isKnown, String body) {
        String known = "attributes {known_block_size = array<i32: " + size[0] + ", " + size[1] + ", " + size[2] + ">}";
        String text = """
                gpu.module @m [#%s.target<chip = "%s">] {
                  gpu.func @k(%%out: memref<1024xi32>) kernel %s {
                    %%tx = gpu.thread_id x
                    %%ty = gpu.thread_id y
                    %%tz = gpu.thread_id z
                    %%t = affine.apply affine_map<(x, y, z) -> (x + %d * (y + %d * z))>(%%tx, %%ty, %%tz)
                    %%id = arith.index_cast %%t : index to i32
                    %%square = arith.muli %%id, %%id : i32
                    %%seven = arith.constant 7 : i32
                    %%x = arith.addi %%square, %%seven : i32
                    %s
                    memref.store %%y, %%out[%%t] : memref<1024xi32>
                    gpu.return
                  }
                }""".formatted(hardware.dialect, hardware.chip, isKnown ? known : "", size[0], size[1], body);
        Outcome lowered = TestHost.run(
                "opt --pass-pipeline='builtin.module(gpu.module(lower-to{dialects=llvm," + hardware.dialect
                        + " settings=use-bare-ptr-memref-call-conv=true},canonicalize))'",
                text);
        assertThat(lowered.errors()).isEmpty();
        Operation module = IrText.parseModule(TestHost.sluice().newContext(), lowered.text());
        Operation kernel = new SymbolTable(module.region(0).entry().first()).lookup("k");
        return new WorkgroupMachine(hardware.lanes, size).run(kernel);
    }

    private interface Expectation {
        int of(int thread, int threads, int lanes);
    }

    private static void check(Hardware hardware, int[] size, boolean isKnown, String body, Expectation expected) {
        int threads = size[0] * size[1] * size[2];
        assertThat(run(hardware, size, isKnown, body))
                .as("%s on %s with %s threads, known: %s", body, hardware.chip, Arrays.toString(size), isKnown)
                .isEqualTo(IntStream.range(0, threads)
                        .map(t -> expected.of(t, threads, hardware.lanes))
                        .toArray());
    }

    private static void checkEverywhere(String body, Expectation expected) {
        for (Hardware hardware : HARDWARE) {
            for (int[] size : SIZES) {
                check(hardware, size, false, body, expected);
                check(hardware, size, true, body, expected);
            }
        }
    }

    private static int sum(int threads, IntPredicate chosen) {
        return IntStream.range(0, threads)
                .filter(chosen)
                .map(CooperationTest::input)
                .sum();
    }

    @Test
    void reductionsOverAWorkgroupCanFollowEachOther() {
        checkEverywhere("""
                %sum = gpu.all_reduce add %x uniform {} : (i32) -> i32
                %more = arith.addi %sum, %x : i32
                %y = gpu.all_reduce %more {
                ^bb0(%a: i32, %b: i32):
                  %both = arith.addi %a, %b : i32
                  gpu.yield %both : i32
                } : (i32) -> i32""", (thread, threads, lanes) -> (threads + 1) * sum(threads, other -> true));
    }

    @Test
    void aReductionInALoopMayBranch() {
        checkEverywhere("""
                %c0 = arith.constant 0 : index
                %c1 = arith.constant 1 : index
                %c2 = arith.constant 2 : index
                %y = scf.for %i = %c0 to %c2 step %c1 iter_args(%v = %x) -> i32 {
                  %sum = gpu.all_reduce %v uniform {
                  ^bb0(%a: i32, %b: i32):
                    cf.br ^bb1
                  ^bb1:
                    %both = arith.addi %a, %b : i32
                    gpu.yield %both : i32
                  } : (i32) -> i32
                  scf.yield %sum : i32
                }""", (thread, threads, lanes) -> threads * sum(threads, other -> true));
    }

    @Test
    void everyLaneGetsItsSubgroupsSum() {
        checkEverywhere(
                "%y = gpu.subgroup_reduce add %x : (i32) -> i32",
                (thread, threads, lanes) -> sum(threads, other -> other / lanes == thread / lanes));
    }

    @Test
    void everyLaneGetsItsClustersSum() {
        checkEverywhere(
                "%y = gpu.subgroup_reduce add %x uniform cluster(size = 4, stride = 2) : (i32) -> i32",
                (thread, threads, lanes) -> sum(threads, other -> other / 8 == thread / 8 && other % 2 == thread % 2));
    }

    @Test
    void subgroupsAreCountedAndNumbered() {
        checkEverywhere(
                """
                %lane = gpu.lane_id
                %group = gpu.subgroup_id : index
                %groups = gpu.num_subgroups : index
                %all = affine.apply affine_map<(a, b, c) -> (a + 100 * b + 10000 * c)>(%lane, %group, %groups)
                %y = arith.index_cast %all : index to i32""",
                (thread, threads, lanes) ->
                        thread % lanes + 100 * (thread / lanes) + 10000 * ((threads - 1) / lanes + 1));
    }

    @Test
    void shufflesReadTheRightLaneAndSayWhetherItWasValid() {
        Map<String, IntUnaryOperator> modes =
                Map.of("xor", lane -> lane ^ 5, "up", lane -> lane - 5, "down", lane -> lane + 5, "idx", lane -> 5);
        // Threads and width. With 64 threads, a wavefront of 64 lanes must act as two warps.
        for (int[] shape : new int[][] {{4, 4}, {16, 16}, {23, 23}, {64, 32}}) {
            int width = shape[1];
            modes.forEach((mode, source) -> HARDWARE.forEach(hardware -> check(
                    hardware,
                    new int[] {shape[0], 1, 1},
                    false,
                    """
                    %%five = arith.constant 5 : i32
                    %%width = arith.constant %d : i32
                    %%moved, %%valid = gpu.shuffle %s %%x, %%five, %%width : i32
                    %%y = arith.select %%valid, %%moved, %%five : i32""".formatted(width, mode),
                    (thread, threads, lanes) -> {
                        int lane = source.applyAsInt(thread % width);
                        return lane >= 0 && lane < width ? input(thread - thread % width + lane) : 5;
                    })));
        }
    }
}
