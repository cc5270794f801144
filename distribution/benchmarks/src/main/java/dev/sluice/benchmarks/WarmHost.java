package dev.sluice.benchmarks;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times a compilation and some swaps in a host that is otherwise idle. Run it from the root of a built checkout. */
public final class WarmHost {
    private static final Path BUNDLES = Path.of("distribution/target/sluice/bundles");

    private WarmHost() {}

    public static void main(String[] arguments) throws IOException {
        byte[] kernel = Files.readAllBytes(Path.of("distribution/examples/saxpy.mlir"));
        try (Sluice sluice = Sluice.builder()
                .bundles(BUNDLES)
                .pipelines(Path.of("pipelines"))
                .start()) {
            Pipeline toPtx = sluice.pipeline("nvvm");
            Runnable compile = () -> toPtx.run("saxpy.mlir", kernel);
            report("compile saxpy to PTX", 2000, compile, () -> {});
            for (String bundle : List.of("cleanup", "ptx-backend", "arith-dialect")) {
                // A compilation in between puts the bundle and its dependants to use, so that the swap must reload
                // them.
                report("swap " + bundle, 50, () -> sluice.replace(BUNDLES.resolve(bundle + ".jar")), compile);
            }
        }
    }

    /** As many rounds again come first, to warm up. */
    private static void report(String name, int rounds, Runnable timed, Runnable between) {
        long[] nanos = new long[rounds];
        for (int round = -rounds; round < rounds; round++) {
            between.run();
            long start = System.nanoTime();
            timed.run();
            nanos[Math.max(0, round)] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.printf(
                Locale.ROOT,
                "%-22s median %6.2f ms, 90%% within %6.2f ms%n",
                name,
                nanos[rounds / 2] / 1e6,
                nanos[rounds * 9 / 10] / 1e6);
    }
}
