package dev.sluice.tests.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** Runs random nests of loops, choices and affine maps after each way of simplifying and lowering them. */
class RandomProgramTest {
    private static final int SEEDS = 60;
    private static final long[][] INPUTS = {{-7, 5, 3}, {13, -2, 1}, {0, 0, 4}};
    private static final String MODULE = module();
    private static final String LOWER = " --lower-to=dialects=llvm";

    @Test
    void loweredDirectly() {
        assertComputesTheChecksums(LOWER);
    }

    @Test
    void canonicalizedFirst() {
        assertComputesTheChecksums("--canonicalize" + LOWER);
    }

    @Test
    void canonicalizedAsBranches() {
        assertComputesTheChecksums("--lower-affine --convert-scf-to-cf --canonicalize=top-down=false" + LOWER);
    }

    @Test
    void inlinedWithTheirArguments() {
        assertComputesTheChecksums("--inline --canonicalize" + LOWER);
    }

    @Test
    void withConstantsPropagatedAndInvariantsHoisted() {
        assertComputesTheChecksums("--inline --sccp --loop-invariant-code-motion --strip-debuginfo" + LOWER);
    }

    @Test
    void withConstantsPropagatedAlongBranches() {
        assertComputesTheChecksums(
                "--inline --lower-affine --arith-expand --convert-scf-to-cf --sccp" + LOWER + " --sccp");
    }

    @Test
    void withTheChecksumPromotedToValues() {
        String inlinable = MODULE.replace(" attributes {no_inline}", "");
        String promoted = TestHost.run("opt --inline --lower-affine --convert-scf-to-cf --mem2reg", inlinable)
                .orFail()
                .text();
        assertThat(promoted).doesNotContain("memref.alloca");
        assertComputesTheChecksums(LOWER, promoted);
    }

    @Test
    void canonicalFormsStay() {
        String once = TestHost.run("opt --canonicalize", MODULE).orFail().text();
        assertThat(TestHost.run("opt --canonicalize", once).orFail().text()).isEqualTo(once);
    }

    private static void assertComputesTheChecksums(String passes) {
        assertComputesTheChecksums(passes, MODULE);
    }

    private static void assertComputesTheChecksums(String passes, String module) {
        String lowered = TestHost.run("opt " + passes, module).orFail().text();
        byte[] llvm =
                TestHost.run("translate --mlir-to-llvmir", lowered).orFail().bytes();
        Outcome run = Tools.run("lli", List.of("-O0"), llvm);
        assertThat(run.errors()).isEmpty();
        assertThat(run.exitCode()).as("the seed of a program that went wrong").isZero();
    }

    /** The programs, and a main function that exits with the seed of the last whose checksum is wrong. */
    private static String module() {
        StringBuilder module = new StringBuilder("""
                func.func private @note(%sum: memref<i64>, %value: index) attributes {no_inline} {
                  %old = memref.load %sum[] : memref<i64>
                  %factor = arith.constant 31 : i64
                  %scaled = arith.muli %old, %factor : i64
                  %bits = arith.index_cast %value : index to i64
                  %new = arith.addi %scaled, %bits : i64
                  memref.store %new, %sum[] : memref<i64>
                  return
                }
                """);
        StringBuilder main = new StringBuilder("""
                func.func @main() -> i32 {
                  %sum = memref.alloca() : memref<i64>
                  %zero = arith.constant 0 : i64
                  %status0 = arith.constant 0 : i32
                """);
        int checks = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            RandomProgram program = new RandomProgram(seed);
            module.append(program.text());
            for (long[] input : INPUTS) {
                OptionalLong checksum = program.checksum(input[0], input[1], input[2]);
                if (checksum.isPresent()) {
                    main.append(check(checks++, seed, input, checksum.getAsLong()));
                }
            }
        }
        assertThat(checks).isGreaterThan(SEEDS);
        return module.append(main)
                .append("return %status" + checks + " : i32\n}\n")
                .toString();
    }

    private static String check(int number, int seed, long[] input, long checksum) {
        return String.format(Locale.ROOT, """
                %%a%1$d = arith.constant %4$d : index
                %%b%1$d = arith.constant %5$d : index
                %%positive%1$d = arith.constant %6$d : index
                memref.store %%zero, %%sum[] : memref<i64>
                call @program%3$d(%%sum, %%a%1$d, %%b%1$d, %%positive%1$d) : (memref<i64>, index, index, index) -> ()
                %%got%1$d = memref.load %%sum[] : memref<i64>
                %%wanted%1$d = arith.constant %7$d : i64
                %%wrong%1$d = arith.cmpi ne, %%got%1$d, %%wanted%1$d : i64
                %%seed%1$d = arith.constant %3$d : i32
                %%status%2$d = arith.select %%wrong%1$d, %%seed%1$d, %%status%1$d : i32
                """, number, number + 1, seed, input[0], input[1], input[2], checksum);
    }
}
