package dev.sluice.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.osgi.EmbeddedResource;
import dev.sluice.ir.Operation;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.transform.pass.Artifact;
import dev.sluice.transform.pass.Instrumentation;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.ScheduledPass;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** The pass of the emit bundle writes the edition of the library bundle, which it imports. */
class HotSwapTest extends HostTestBase {
    private static final String EMIT = "steps: [{nest: toy.unit, steps: [emit-toy]}]";

    private static final String IMPORTS =
            "dev.sluice.fixture.library;version=\"[1,2)\",dev.sluice.fixture.toy,dev.sluice.ir,"
                    + "dev.sluice.ir.attribute,dev.sluice.plugin,dev.sluice.transform.extension,dev.sluice.transform.pass";

    private Path library(String version) throws Exception {
        return Fixtures.build(folder, "library", version, jar -> {});
    }

    private static String edition(Pipeline pipeline) {
        return run(pipeline, UNITS).artifact("a").text();
    }

    private static ClassLoader loaderOfToy(Operation module) {
        return module.context()
                .definitions()
                .op("toy.unit")
                .definition()
                .dialect()
                .getClass()
                .getClassLoader();
    }

    /** Guice makes that pass, and Guice has caches of its own. */
    private static ClassLoader loaderOfGreeter(Sluice sluice) {
        return sluice.extensions()
                .find(PassDefinition.class, "greet")
                .get()
                .create(null, sluice.extensions())
                .getClass()
                .getClassLoader();
    }

    @Test
    void theNextRunUsesTheNewBundleAndItsDependantsAreReloaded() throws Exception {
        Sluice sluice = start();
        Pipeline pipeline = pipeline(sluice, EMIT);
        assertThat(edition(pipeline)).isEqualTo("1.0[]");

        assertThat(sluice.replace(library("1.1")))
                .hasToString("swapped in fixture.library 1.1.0; reloaded fixture.emit 1.0.0");
        assertThat(edition(pipeline)).isEqualTo("1.1[]");
    }

    @Test
    void aRunInFlightEndsOnTheGenerationThatItBeganWith() throws Exception {
        Sluice sluice = start();
        Pipeline pipeline = pipeline(sluice, EMIT);
        Operation module = IrText.parseModule(pipeline.newContext(), UNITS);
        Path newer = library("1.1");
        PassManager passes = new PassManager(pipeline.passes()).instrument(new Instrumentation() {
            @Override
            public void before(ScheduledPass pass, Operation op) {
                sluice.replace(newer);
            }
        });
        assertThat(passes.run(module, warning -> {})).extracting(Artifact::text).containsExactly("1.0[]", "1.0[]");
        assertThat(edition(pipeline)).isEqualTo("1.1[]");
    }

    @Test
    void heldIrStaysUsableAndIsCarriedOver() throws Exception {
        Sluice sluice = start();
        Pipeline pipeline = pipeline(sluice, EMIT);
        Operation held = IrText.parseModule(sluice.newContext().addSource("held.mlir", UNITS.getBytes(UTF_8)));
        for (int i = 0; i < 2; i++) {
            sluice.replace(Fixtures.build(folder, "toy"));
            System.gc();
        }

        Verifier.verify(held);
        Operation carried = sluice.carryOver(held);
        assertThat(carried).hasToString(held.toString());
        assertThat(loaderOfToy(carried)).isNotSameAs(loaderOfToy(held));
        assertThat(carried.region(0).entry().terminator().error("here"))
                .hasMessageContainingAll("held.mlir:2:1", "toy.unit \"b\"");
        assertThat(loaderOfToy(pipeline.run(held).module())).isSameAs(loaderOfToy(carried));
    }

    @Test
    void aBadBundleIsRefusedAndTheOldOneGoesOnServing() throws Exception {
        Sluice sluice = start();
        Pipeline pipeline = pipeline(sluice, EMIT);
        Path cut = library("1.1");
        Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), (int) Files.size(cut) - 30));
        Map<Path, String> reasons = Map.of(
                cut,
                "cannot read the bundle",
                Fixtures.build(
                        folder,
                        "library",
                        "1.2",
                        jar -> jar.putResource(
                                "dev/sluice/fixture/library/Edition.class", new EmbeddedResource("no class", 0))),
                "ClassFormatError",
                withHeader("emit", "1.3", "Import-Package", "com.acme.absent"),
                "imports the package com.acme.absent",
                withHeader("emit", "1.4", "Sluice-Api", "9.0"),
                "version 9.0 of the plugin API",
                withHeader("emit", "1.5", "Provide-Capability", "sluice.dialect;name=other"),
                "promises the dialect 'other'",
                withHeader("library", "1.6", "Export-Package", "com.acme.other"),
                "imports the package dev.sluice.fixture.library",
                library("2.0"),
                "needs dev.sluice.fixture.library in [1.0.0,2.0.0)",
                Fixtures.build(folder, "faulty"),
                "planted");
        sluice.replace(withHeader("emit", "1.0", "Import-Package", IMPORTS));
        reasons.forEach((jar, reason) -> {
            assertRefused(() -> sluice.replace(jar)).hasMessageContaining(reason);
            assertThat(edition(pipeline)).isEqualTo("1.0[]");
        });
        assertRefused(() -> sluice.remove("fixture.library")).hasMessageContaining("fixture.emit");
        assertRefused(() -> sluice.remove("fixture.libary")).hasMessageContaining("did you mean 'fixture.library'?");
    }

    private Path withHeader(String name, String version, String header, String value) throws Exception {
        return Fixtures.build(folder, name, version, jar -> jar.getManifest()
                .getMainAttributes()
                .putValue(header, value));
    }

    @Test
    void bundlesComeAndGoAndTwoVersionsServeAtOnce() throws Exception {
        Sluice sluice = start();
        Pipeline unpinned = pipeline(sluice, EMIT);
        Pipeline older = pipeline(sluice, "bundles: ['fixture.library [1,1.1)']\n" + EMIT);
        Pipeline newer = pipeline(sluice, "bundles: ['fixture.library 1.1']\n" + EMIT);

        assertThat(sluice.install(library("1.1"))).hasToString("added fixture.library 1.1.0");
        assertThat(List.of(edition(older), edition(newer))).containsExactly("1.0[]", "1.1[]");
        assertRefused(() -> edition(unpinned)).hasMessageContaining("two bundles have one name");
        assertRefused(() -> sluice.install(library("1.1"))).hasMessageContaining("one name and version");

        sluice.remove("fixture.library", "1.0");
        assertThat(edition(unpinned)).isEqualTo("1.1[]");
        sluice.remove("fixture.emit");
        assertRefused(() -> edition(unpinned)).hasMessageContaining("unknown pass 'emit-toy'");
    }

    @Test
    void pluginsAreReloadedFromTheirPlaces() throws Exception {
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Sluice sluice = start(plugins);
        assertThat(sluice.reloadPlugins().isEmpty()).isTrue();

        Path jar = Files.writeString(plugins.resolve("rival-1.0.jar"), "half a copy");
        assertRefused(sluice::reloadPlugins).hasMessageContaining("cannot read the bundle");
        assertThat(sluice.reloadPlugins().isEmpty()).isTrue();
        Fixtures.build(plugins, "rival");
        assertThat(sluice.reloadPlugins()).hasToString("added fixture.rival 1.0.0");
        Files.delete(jar);
        assertThat(sluice.reloadPlugins()).hasToString("removed fixture.rival 1.0.0");
    }

    @Test
    void noRunFailsUnderSwapsAndEveryRetiredLoaderIsCollected() throws Exception {
        Sluice sluice = start();
        Pipeline pipeline = pipeline(sluice, "steps: [greet, {nest: toy.unit, steps: [emit-toy]}]");
        List<Path> editions = List.of(library("1.1"), library("1.2"));
        Path toy = Fixtures.build(folder, "toy");
        Path greet = Fixtures.build(folder, "greet");
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> compiling = CompletableFuture.runAsync(() -> {
            while (!done.get()) {
                assertThat(run(pipeline, UNITS).artifacts().stream()
                                .map(Artifact::text)
                                .distinct())
                        .hasSize(1);
            }
        });
        List<WeakReference<ClassLoader>> retired = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            retired.add(new WeakReference<>(loaderOfToy(run(pipeline, UNITS).module())));
            retired.add(new WeakReference<>(loaderOfGreeter(sluice)));
            sluice.replace(editions.get(i % 2), toy, greet);
            assertThat(edition(pipeline)).isEqualTo(i % 2 == 0 ? "1.1[]" : "1.2[]");
        }
        done.set(true);
        compiling.join();
        for (int attempt = 0; attempt < 50 && retired.stream().anyMatch(loader -> loader.get() != null); attempt++) {
            System.gc();
            sluice.reloadPlugins();
        }
        assertThat(retired).allMatch(loader -> loader.get() == null);
    }
}
