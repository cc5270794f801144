package dev.sluice.tests.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the tables of chips to what LLVM says, and checks what a user is told about a chip that is in neither. */
class ChipTablesTest {
    private static final String NVIDIA = "-mtriple=nvptx64";
    private static final String AMD = "-mtriple=amdgcn-amd-amdhsa";

    private static String llc(String input, String... arguments) {
        Outcome outcome = Tools.run("llc", List.of(arguments), input.getBytes(StandardCharsets.UTF_8));
        return outcome.text() + outcome.errors();
    }

    private static List<String> chipsOf(String triple) {
        return llc("", triple, "-mcpu=help")
                .lines()
                .filter(line -> line.endsWith(" processor."))
                .map(line -> line.strip().split(" ", 2)[0])
                .filter(name -> !name.startsWith("generic"))
                .distinct()
                .toList();
    }

    @Test
    void nvidiasChipsHaveLlvmsLowestPtx() {
        assertThat(NvidiaChip.all()).map(NvidiaChip::name).containsExactlyInAnyOrderElementsOf(chipsOf(NVIDIA));
        for (NvidiaChip chip : NvidiaChip.all()) {
            assertThat(llc("", NVIDIA, "-mcpu=" + chip))
                    .contains(".version " + chip.lowestPtx() / 10 + "." + chip.lowestPtx() % 10);
        }
    }

    @Test
    void amdsChipsHaveLlvmsWavefrontSizeAndSharedMemory() {
        String greedy = """
                @all = addrspace(3) global [4000000 x i8] undef
                define amdgpu_kernel void @k() {
                  store volatile i8 0, ptr addrspace(3) @all
                  ret void
                }""";
        assertThat(AmdChip.all()).map(AmdChip::name).containsExactlyInAnyOrderElementsOf(chipsOf(AMD));
        for (AmdChip chip : AmdChip.all()) {
            assertThat(llc(greedy, "-O0", AMD, "-mcpu=" + chip))
                    .contains("limit (" + chip.staticSharedBytes() + ")", ".wavefront_size: " + chip.wavefrontSize());
        }
    }

    @Test
    void anUnknownChipGetsTheNearestName() {
        assertThat(TestHost.run("opt --nvvm-attach-target=chip=sm90a", "").errors())
                .contains("'sm90a' is no NVIDIA chip; did you mean 'sm_90a'?");
        assertThat(TestHost.run("opt --rocdl-attach-target=chip=gfx9420", "").errors())
                .contains("'gfx9420' is no AMD chip; did you mean 'gfx942'?");
        assertThat(TestHost.run("opt --rocdl-attach-target=chip=mi300", "").errors())
                .contains("the chips are", "gfx942");
    }
}
