package dev.sluice.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.Tools;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The embedding example and some probes, built in one run of Maven, and then run as applications. */
class EmbeddingTest {
    /** Only the example's own pass puts a multiplication of floats into its kernel. */
    private static final String MULTIPLICATION = "mul(\\.rn)?\\.f32";

    private static OutsideProject project;
    private static String log;

    @BeforeAll
    static void build() throws IOException {
        project = OutsideProject.copyOf(Path.of("src/test/projects/embedders"));
        Files.move(OutsideProject.copyOf(Checkout.EXAMPLES.resolve("embedding")).folder(), project.file("example"));
        log = project.maven(
                        "-Dsluice.version=" + Checkout.VERSION,
                        "-Dmdep.outputFile=target/class-path",
                        "package",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath")
                .succeeded()
                .out();
    }

    private static List<String> dependencies(String module) throws IOException {
        return List.of(
                Files.readString(project.file(module + "/target/class-path")).split(File.pathSeparator, -1));
    }

    private static String classPath(List<String> jars, String... more) {
        return Stream.concat(jars.stream(), Stream.of(more)).collect(Collectors.joining(File.pathSeparator));
    }

    /** Runs a program, which must leave standard error empty. */
    private static String run(String... arguments) {
        Finished finished = Finished.java(project.folder(), arguments).succeeded();
        assertThat(finished.err()).isEmpty();
        return finished.out();
    }

    @Test
    void anApplicationGetsOnlyTheApiAndTheGeneratedClasses() throws IOException {
        assertThat(dependencies("example"))
                .map(jar -> Path.of(jar).getParent().getParent().getFileName().toString())
                .containsExactlyInAnyOrder("sluice", "sluice-api", "sluice-transform", "sluice-ir", "slf4j-api");
        assertThat(dependencies("example"))
                .filteredOn(jar -> !jar.contains("slf4j"))
                .allMatch(jar -> Path.of(jar).startsWith(TestRepository.folder().resolve("dev/sluice")));
        try (ZipFile jar = new ZipFile(dependencies("example").get(0))) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .contains("dev/sluice/dialect/nvvm/NvvmBuilder.class")
                    .allMatch(name -> name.matches("dev/sluice/dialect/\\w+/[\\w$-]+\\.class"));
        }
    }

    @Test
    void theGeneratedClassesNeedNothingThatIsLeftOut() throws IOException {
        StringWriter missing = new StringWriter();
        PrintWriter out = new PrintWriter(missing);
        List<String> jars = dependencies("example");
        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(out, out, "--missing-deps", "--multi-release", "17", "-cp", classPath(jars), jars.get(0));
        assertThat(status).as("%s", missing).isZero();
        assertThat(missing.toString().lines().filter(line -> line.matches(".*-> dev\\.sluice.*")))
                .isEmpty();
    }

    @Test
    void theExampleRunsFromAPlainClassPathAndFromAShadedJar() throws IOException {
        String plain =
                run("-cp", classPath(dependencies("example"), "example/target/classes"), "com.example.embedding.Main");
        assertThat(plain).contains(".target sm_90", ".entry divide", "line 1: ").containsPattern(MULTIPLICATION);
        assertThat(run("-jar", "example/target/embedding-1.0-shaded.jar")).isEqualTo(plain);
    }

    @Test
    void itRunsBesideGuice5WithAnOldGuavaAndLogsToAnOldSlf4j() throws IOException {
        Finished finished = Finished.java(
                        project.folder(),
                        "-Dorg.slf4j.simpleLogger.defaultLogLevel=debug",
                        "-cp",
                        classPath(dependencies("guice5"), "guice5/target/classes"),
                        "probes.BesideGuice")
                .succeeded();
        assertThat(finished.out())
                .contains("one host: true", "guice-5.1.0", "guava-25.1")
                .containsPattern(MULTIPLICATION);
        assertThat(finished.err()).contains("DEBUG", "arith-dialect");
    }

    @Test
    void itRunsBesideGuice7() throws IOException {
        assertThat(run("-cp", classPath(dependencies("guice7"), "guice7/target/classes"), "probes.BesideGuice"))
                .contains("one host: true", "guice-7.0.0")
                .containsPattern(MULTIPLICATION);
    }

    @Test
    void twoHostsShareAJvmAndLeaveNothingBehind() throws IOException {
        List.of("opt", "llc", "ld.lld").forEach(Tools::require);
        String shaded = classPath(List.of("example/target/embedding-1.0-shaded.jar", "guice7/target/classes"));
        assertThat(run("-Djava.io.tmpdir=" + OutsideProject.newFolder("tmp"), "-cp", shaded, "probes.Twice")
                        .lines())
                .containsExactly(
                        "code object: ELF",
                        "the second outlives the first: true",
                        "still interrupted: true",
                        "threads: []",
                        "files: []",
                        "same properties: true",
                        "unloaded: true");
    }

    @Test
    void theApplicationsBuildersWorkAcrossADialectSwap() throws IOException {
        String out = run(
                "-cp",
                classPath(dependencies("example"), "guice7/target/classes"),
                "probes.AcrossSwaps",
                ArithRevisions.withAnotherFolder().toString(),
                ArithRevisions.withAnotherSignature().toString());
        assertThat(out.lines()).hasSize(4).startsWith("before: 42", "held: 13", "after: 13");
        assertThat(out).contains("'arith.muli' has signature");
    }

    @Test
    void theManualQuotesCodeThatIsBuiltHere() throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.walk(project.folder())) {
            for (Path file : files.filter(path -> path.toString().matches(".*(\\.java|pom\\.xml)"))
                    .toList()) {
                sources.append(Files.readString(file).replaceAll("\\s", ""));
            }
        }
        String manual = Files.readString(Checkout.ROOT.resolve("docs/embedding.md"));
        assertThat(Pattern.compile("(?s)```\\w+\n(.*?)```")
                        .matcher(manual)
                        .results()
                        .map(found -> found.group(1)))
                .isNotEmpty()
                .allMatch(snippet -> sources.indexOf(snippet.replaceAll("\\s", "")) >= 0);
    }

    @Test
    void theGoalCompilesKernelsIntoTheJar() throws IOException {
        try (ZipFile jar =
                new ZipFile(project.file("example/target/embedding-1.0.jar").toFile())) {
            byte[] ptx =
                    jar.getInputStream(jar.getEntry("kernels/fill.sm_90.ptx")).readAllBytes();
            assertThat(new String(ptx, UTF_8)).contains(".target sm_90", ".entry fill");
        }
        assertThat(log).doesNotContain("SLF4J");
    }

    @Test
    void theGoalFailsTheBuildWithTheErrorsOfEveryFile() throws IOException {
        OutsideProject broken = OutsideProject.copyOf(Checkout.EXAMPLES.resolve("embedding"));
        Files.writeString(broken.file("src/main/kernels/typo.mlir"), "gpu.module @m {\n  gpu.fnuc\n}\n");
        Files.copy(broken.file("src/main/kernels/fill.mlir"), broken.file("src/main/kernels/twin.mlir"));

        Finished build = broken.maven("-Dsluice.version=" + Checkout.VERSION, "process-resources");

        assertThat(build.status()).isOne();
        assertThat(build.out())
                .contains("typo.mlir:2:3: error:", "twin.mlir:2:1: error: two outputs would both be named");
        assertThat(broken.file("target/classes/kernels")).doesNotExist();
    }
}
