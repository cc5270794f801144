package dev.sluice.tests.inference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.host.BundleInfo;
import dev.sluice.host.Sluice;
import dev.sluice.host.bundle.SharedPackages;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.pass.inference.InferenceRules;
import dev.sluice.plugin.manifest.ModuleHeaders;
import dev.sluice.testkit.TestHost;
import dev.sluice.tests.inference.acme.AcmeModule;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.PassPipeline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules that come from a plugin's jar. */
class SuppliedRulesTest {
    @TempDir
    Path folder;

    private Sluice sluice;

    @BeforeEach
    void start() throws IOException {
        Path[] stock =
                TestHost.sluice().bundles().stream().map(BundleInfo::file).toArray(Path[]::new);
        sluice = Sluice.builder().bundles(stock).plugins(buildJar()).start();
    }

    @AfterEach
    void stop() {
        sluice.close();
    }

    @Test
    void withNoPlaceholderOnlyThePassItselfIsInstalled() {
        run("infer-types", "\"acme.nothing\"() : () -> ()");
        assertThat(installed()).singleElement().asString().endsWith("type-inference");
    }

    @Test
    void rulesAreInstalledOnlyForOperationsThatArePresent() {
        String unknown = "func.func @f(%a: f32) -> !infer.unknown { %b = OP\n return %b : !infer.unknown }";
        assertThat(run("infer-types", unknown.replace("OP", "arith.negf %a : !infer.unknown")))
                .contains("-> f32");
        assertThat(installed()).doesNotContain("com.acme.rules");

        assertThat(run("infer-types", unknown.replace("OP", "arith.extf %a : f32 to !infer.unknown")))
                .contains("f32 to f64");
        assertThat(installed()).contains("com.acme.rules");
    }

    @Test
    void rulesServeUnregisteredOperationsInBothPasses() {
        String text = """
                func.func @f(%a: memref<?xi8>) {
                  %b = "acme.pin"(%a) : (!infer.unknown) -> !infer.unknown
                  memref.dealloc %b : !infer.unknown
                  return
                }""";
        assertThat(run("infer-types,refine-shapes{kernel=f shapes=0:12}", text))
                .contains("(memref<12xi8>) -> memref<12xi8>", "memref.dealloc %0 : memref<12xi8>");
    }

    private String run(String passes, String text) {
        Context context = sluice.newContext();
        context.allowUnregistered(true);
        Operation module = IrText.parseModule(context, text);
        Verifier.verify(module);
        new PassManager(PassPipeline.parse("builtin.module(" + passes + ")", sluice.extensions(), context))
                .run(module, warning -> {});
        return IrText.print(module);
    }

    private List<String> installed() {
        return sluice.bundles().stream()
                .filter(BundleInfo::installed)
                .map(BundleInfo::name)
                .toList();
    }

    private Path buildJar() throws IOException {
        Manifest manifest = new Manifest();
        Map<String, String> headers = new HashMap<>(ModuleHeaders.of(AcmeModule.class));
        headers.putAll(Map.of(
                "Manifest-Version", "1.0",
                "Bundle-ManifestVersion", "2",
                "Bundle-SymbolicName", "com.acme.rules",
                "Bundle-Version", "1.0.0",
                "Import-Package",
                        String.join(",", SharedPackages.SLUICE) + "," + InferenceRules.class.getPackageName()));
        headers.forEach(manifest.getMainAttributes()::putValue);
        Path file = folder.resolve("acme.jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (Class<?> type : AcmeModule.class.getNestMembers()) {
                String entry = type.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new JarEntry(entry));
                try (InputStream bytes = type.getResourceAsStream("/" + entry)) {
                    bytes.transferTo(jar);
                }
            }
        }
        return file;
    }
}
