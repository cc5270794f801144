package dev.sluice.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A folder of stock bundles, and short ways to start a host on it and to run descriptors. */
abstract class HostTestBase {
    static final String UNITS = "toy.unit \"a\"\ntoy.unit \"b\"\n";

    @TempDir
    static Path stock;

    @TempDir
    Path folder;

    private final List<Sluice> started = new ArrayList<>();

    @BeforeAll
    static void buildStockBundles() throws Exception {
        for (String name : List.of("toy", "library", "emit", "greet")) {
            Fixtures.build(stock, name);
        }
    }

    @AfterEach
    void closeHosts() {
        started.forEach(Sluice::close);
    }

    Sluice start(Path... plugins) {
        Sluice sluice = Sluice.builder()
                .bundles(stock)
                .pipelines(folder.resolve("stock"))
                .plugins(plugins)
                .start();
        started.add(sluice);
        return sluice;
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Pipeline pipeline(Sluice sluice, String yaml) {
        return sluice.pipeline(write("test.yaml", yaml));
    }

    static Result run(Pipeline pipeline, String input) {
        return pipeline.run("input.mlir", input.getBytes(UTF_8));
    }

    static List<String> installed(Sluice sluice) {
        return sluice.bundles().stream()
                .filter(BundleInfo::installed)
                .map(BundleInfo::name)
                .toList();
    }

    static AbstractThrowableAssert<?, ?> assertRefused(ThrowingCallable action) {
        return assertThatThrownBy(action).isInstanceOf(DiagnosticException.class);
    }
}
