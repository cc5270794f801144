package dev.sluice.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import aQute.bnd.osgi.EmbeddedResource;
import dev.sluice.fixture.toy.UnitOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.text.IrText;
import dev.sluice.transform.extension.Offer;
import dev.sluice.transform.pass.Artifact;
import dev.sluice.transform.pass.PassDefinition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundlesTest extends HostTestBase {
    private static final String EMIT = "steps: [{nest: toy.unit, steps: [emit-toy]}]\n";

    @Test
    void installsOnlyWhatARunNeeds() {
        Sluice sluice = start();
        assertThat(sluice.extensions().names(PassDefinition.class)).containsExactly("crash", "emit-toy", "greet");
        assertThat(sluice.newContext().definitions().dialectNames()).containsExactly("builtin", "toy");
        assertThat(installed(sluice)).isEmpty();

        run(pipeline(sluice, "steps: []"), UNITS);
        assertThat(installed(sluice)).containsExactly("fixture.toy");

        run(pipeline(sluice, EMIT), UNITS);
        assertThat(installed(sluice)).containsExactly("fixture.emit", "fixture.library", "fixture.toy");
    }

    @Test
    void tagsSurviveTheManifest() {
        Offer<PassDefinition> offer = start().extensions().find(PassDefinition.class, "emit-toy");
        assertThat(offer.tags()).isEqualTo(offer.get().tags());
        assertThat(offer.bundle()).isEqualTo("fixture.emit");
    }

    @Test
    void theApplicationsCopyOfAViewWorksOnTheSameIrAsTheBundles() {
        Sluice sluice = start();
        Operation module = IrText.parseModule(sluice.newContext(), UNITS);
        Operation first = module.region(0).iterator().next().iterator().next();
        first.setAttribute("label", StringAttr.of(module.context(), "renamed"));
        assertThat(UnitOp.cast(first).label()).isEqualTo("renamed");

        assertThat(pipeline(sluice, EMIT).run(module).artifact("renamed").text())
                .isEqualTo("1.0[]");
        assertThat(first.kind().definition().dialect().getClass().getClassLoader())
                .isNotSameAs(UnitOp.class.getClassLoader());
    }

    @Test
    void aBundleHasAnInjectorOfItsOwn() {
        assertThat(run(pipeline(start(), "steps: [greet]"), "").warnings())
                .extracting(Diagnostic::message)
                .containsExactly("hello");
    }

    @Test
    void threadsMayRaceToInstall() {
        Pipeline pipeline = pipeline(start(), EMIT);
        List<CompletableFuture<Result>> runs = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> run(pipeline, UNITS), task -> new Thread(task).start()))
                .limit(8)
                .toList();
        assertThat(runs).allSatisfy(result -> assertThat(result.join().artifacts())
                .extracting(Artifact::fileName)
                .containsExactly("a.small.txt", "b.small.txt"));
    }

    @Test
    void twoProvidersOfANameAreAnErrorUnlessTheDescriptorChooses() throws Exception {
        Sluice sluice = start(Fixtures.build(folder, "rival"));
        assertRefused(() -> run(pipeline(sluice, "steps: [greet]"), ""))
                .hasMessageContainingAll("two bundles provide the pass 'greet'", "fixture.greet", "fixture.rival");
        assertThat(run(pipeline(sluice, "bundles: [fixture.rival]\nsteps: [greet]"), "")
                        .warnings())
                .extracting(Diagnostic::message)
                .containsExactly("rival");
    }

    @Test
    void pipelinesMayPinDifferentVersionsOfALibraryAtOnce() throws Exception {
        Sluice sluice = start(Fixtures.build(folder, "library", "1.5", jar -> {}));
        Pipeline older = pipeline(sluice, "bundles: ['fixture.library [1,1.5)']\n" + EMIT);
        Pipeline newer = pipeline(sluice, "bundles: [fixture.library]\n" + EMIT);

        assertThat(run(newer, UNITS).artifact("a").text()).isEqualTo("1.5[]");
        assertThat(run(older, UNITS).artifact("a").text()).isEqualTo("1.0[]");
        assertThat(run(newer, UNITS).artifact("a").text()).isEqualTo("1.5[]");
        assertRefused(() -> pipeline(sluice, EMIT).passes()).hasMessageContaining("two bundles have one name");
        assertRefused(() -> pipeline(sluice, "bundles: ['fixture.library [2,3)']\n" + EMIT)
                        .passes())
                .hasMessageContaining("test.yaml:1:11: error: no version of 'fixture.library' is in [2.0.0,3.0.0)");
    }

    @Test
    void aPluginMayBeOverwrittenAfterTheStart() throws Exception {
        Path jar = Fixtures.build(folder.resolve("odd %20 name+"), "rival");
        Sluice sluice = start(jar.getParent());
        Files.writeString(jar, "half a copy");
        assertThat(run(pipeline(sluice, "bundles: [fixture.rival]\nsteps: [greet]"), "")
                        .warnings())
                .hasSize(1);
    }

    @Test
    void stockBundlesMayLieUnderAnyPath() throws Exception {
        Path odd = Fixtures.build(folder.resolve("odd %20 name+#"), "rival").getParent();
        try (Sluice sluice = Sluice.builder().bundles(odd).start()) {
            assertThat(run(pipeline(sluice, "steps: [greet]"), "").warnings()).hasSize(1);
        }
    }

    @Test
    void refusesJarsThatAreNotWholeBundles() throws Exception {
        Path cut = Fixtures.build(folder, "rival");
        byte[] whole = Files.readAllBytes(cut);
        Files.write(cut, Arrays.copyOf(whole, whole.length / 2));
        assertRefused(() -> start(cut)).hasMessageContaining("cannot read the bundle '" + cut);

        Path plain = Fixtures.build(folder, "rival", "2", jar -> jar.setManifest(new Manifest()));
        assertRefused(() -> start(plain)).hasMessageContaining("no Bundle-SymbolicName");

        Path future = Fixtures.build(folder, "rival", "3", jar -> jar.getManifest()
                .getMainAttributes()
                .putValue("Sluice-Api", "9.0"));
        assertRefused(() -> start(future)).hasMessageContaining("built for version 9.0 of the plugin API");

        assertRefused(() -> start(folder.resolve("absent.jar"))).hasMessageContaining("no such file");
    }

    @Test
    void namesABundleThatCannotStart() throws Exception {
        Sluice sluice = start(Fixtures.build(
                folder,
                "rival",
                "1",
                jar -> jar.putResource(
                        "dev/sluice/fixture/rival/RivalModule.class", new EmbeddedResource("no class", 0))));
        assertRefused(() -> pipeline(sluice, "bundles: [fixture.rival]\nsteps: [greet]")
                        .passes())
                .hasMessageContainingAll("bundle fixture.rival", "cannot start", "ClassFormatError");
    }

    @Test
    void namesAMissingImport() {
        try (Sluice sluice =
                Sluice.builder().bundles(stock.resolve("emit-1.0.jar")).start()) {
            assertRefused(() -> pipeline(sluice, "steps: [crash]").passes())
                    .hasMessageContaining("imports the package dev.sluice.fixture.library");
        }
    }

    @Test
    void namesTheBundleOfACrash() {
        Sluice sluice = start();
        assertThat(sluice.bundleAtFault(catchThrowable(() -> run(pipeline(sluice, "steps: [crash]"), ""))))
                .contains("fixture.emit");
    }

    @Test
    void leavesNoFileOrThreadBehind() throws Exception {
        Path plugin = Fixtures.build(folder, "rival");
        Path temporary = Files.createDirectory(folder.resolve("temporary"));
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        String usual = System.setProperty("java.io.tmpdir", temporary.toString());
        try (Sluice sluice = Sluice.builder().plugins(plugin).start()) {
            run(pipeline(sluice, "steps: [greet]"), "");
            assertThat(temporary).isNotEmptyDirectory();
        } finally {
            System.setProperty("java.io.tmpdir", usual);
        }
        assertThat(temporary).isEmptyDirectory();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!before.contains(thread)) {
                thread.join(5000);
                assertThat(thread.isAlive()).as(thread.getName()).isFalse();
            }
        }
    }
}
