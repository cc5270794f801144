package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.host.Sluice;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands on a host with no bundles. */
class CommandLineTest {
    private static final String MODULE = "module @m {\n}\n\n";

    @TempDir
    Path folder;

    private record Ended(int code, String out, String err) {}

    private static Ended run(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console =
                new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintStream(err, true, UTF_8));
        try (Sluice sluice = Sluice.builder().bundles().start()) {
            int code = CommandLine.run(Stream.of(arguments).map(String::valueOf).toList(), console, plugins -> sluice);
            return new Ended(code, out.toString(UTF_8), err.toString(UTF_8));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            otp                           | unknown command 'otp'; did you mean 'opt'?
            opt --split-input             | unknown flag '--split-input'
            opt -mlir-print-op-generc     | did you mean '--mlir-print-op-generic'?
            opt -o                        | '-o' needs a value
            opt -o a -o b                 | '-o' is given twice
            opt a b                       | expected one input file
            opt --verify-each=maybe       | is true or false
            opt --mlir-print-ir-after=x   | unknown pass 'x'
            translate                     | no bundle provides a translation
            run some.yaml                 | at least one input file
            run some.yaml a -o x -d y     | either -o or -d
            run some.yaml pom.xml -o ./pom.xml | would overwrite the input 'pom.xml'
            list things                   | cannot list 'things'
            """)
    void badUsageExitsWithTwo(String commandLine, String message) {
        Ended ended = run("", (Object[]) commandLine.split(" ", -1));
        assertThat(ended.code()).isEqualTo(2);
        assertThat(ended.err()).contains(message);
        assertThat(ended.out()).isEmpty();
    }

    @Test
    void goesOnAfterAFailedPartAndCountsLinesFromTheTop() {
        Ended ended = run(MODULE + "// -----\nwrong\n// -----\n" + MODULE, "opt", "-split-input-file");
        assertThat(ended.code()).isEqualTo(1);
        assertThat(ended.out()).isEqualTo(MODULE + "// -----\n// -----\n" + MODULE);
        assertThat(ended.err()).startsWith("<stdin>:5:");
    }

    @Test
    void aFailureLeavesTheOldOutputAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("out.mlir"), "old");
        assertThat(run(MODULE + "// -----\nwrong", "opt", "--split-input-file", "-o", file)
                        .code())
                .isEqualTo(1);
        assertThat(file).hasContent("old");
        assertThat(run(MODULE, "opt", "-o", file)).isEqualTo(new Ended(0, "", ""));
        assertThat(file).hasContent(MODULE);
        assertThat(folder.toFile().list()).containsExactly("out.mlir");
    }

    @Test
    void writesThroughALinkAndToStandardOutput() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        run(MODULE, "opt", "-o", link);
        assertThat(link).isSymbolicLink().hasContent(MODULE);
        assertThat(run(MODULE, "opt", "-o", "-").out()).isEqualTo(MODULE);
    }

    @Test
    void namesAFileThatCannotBeReadOrWritten() {
        Path absent = folder.resolve("absent/file");
        assertThat(run("", "opt", absent))
                .isEqualTo(new Ended(1, "", "error: cannot read '" + absent + "': no such file or directory\n"));
        assertThat(run(MODULE, "opt", "-o", absent))
                .isEqualTo(new Ended(1, "", "error: cannot write '" + absent + "': no such file or directory\n"));
    }

    @Test
    void aRunWithNoArtifactsGivesItsModulesOrNothing() throws IOException {
        Path descriptor = Files.writeString(folder.resolve("empty.yaml"), "steps: []");
        Path good = Files.writeString(folder.resolve("good.mlir"), MODULE);
        Path out = folder.resolve("deep/out");
        assertThat(run("", "run", descriptor, good).out()).isEqualTo(MODULE);
        assertThat(run(MODULE, "run", descriptor, good, "-", "-o", out).err()).contains("-o takes exactly one output");

        assertThat(run("wrong", "run", descriptor, good, "-", "-d", out).code()).isEqualTo(1);
        assertThat(out).doesNotExist();
        assertThat(run(MODULE, "run", descriptor, good, "-", "-d", out).code()).isZero();
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("good.out.mlir", "stdin.out.mlir");
    }

    @Test
    void listsAndDescribesWhatIsBuiltIn() {
        assertThat(run("", "list", "ops").out()).startsWith("builtin.module ");
        assertThat(run("", "describe", "builtin.module").out()).startsWith("op builtin.module\n");
        assertThat(run("", "describe", "builtin.modul").err()).contains("did you mean 'builtin.module'?");
    }
}
