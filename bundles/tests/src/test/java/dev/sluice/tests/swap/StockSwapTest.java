package dev.sluice.tests.swap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.host.BundleInfo;
import dev.sluice.host.Pipeline;
import dev.sluice.host.Result;
import dev.sluice.host.Sluice;
import dev.sluice.ir.definition.Definitions;
import dev.sluice.testkit.TestHost;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Swaps the PTX back end, arith with all that depends on it, and the type-inference passes, while two threads compile. The
 * system property {@code sluice.test.swaps} says how often.
 */
class StockSwapTest {
    private static final int SWAPS = Integer.getInteger("sluice.test.swaps", 12);
    private static final String OWN = MarkedModule.class.getName();
    private static final byte[] KERNEL = """
            gpu.module @k {
              gpu.func @k(%x: i32, %out: memref<i32>) kernel {
                %six = arith.constant 6 : i32
                %square = arith.muli %six, %six : !infer.unknown
                %sum = arith.addi %x, %square : !infer.unknown
                memref.store %sum, %out[] : memref<i32>
                gpu.return
              }
            }
            """.getBytes(UTF_8);

    private final Set<ClassLoader> loaders =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    @TempDir
    Path folder;

    /** The edition that all parts of one run agree on. */
    private String compile(Pipeline pipeline) {
        Result result = pipeline.run("k.mlir", KERNEL);
        assertThat(result.artifact("k").text()).containsPattern("add.s32 .*, 36;");
        Definitions definitions = result.module().context().definitions();
        Class<?> arith = definitions.op("arith.addi").definition().dialect().getClass();
        String edition = MarkedModule.read(arith, MarkedModule.EDITION);
        assertThat(result.warnings()).hasSize(4).allMatch(mark -> mark.message().endsWith("=" + edition));
        loaders.add(arith.getClassLoader());
        return edition;
    }

    @Test
    void everyRunSeesOneEditionAndRetiredOnesAreUnloaded() throws Exception {
        MarkedJars jars = new MarkedJars(folder);
        List<String> editions = List.of("even", "odd");
        List<Path[]> sets = new ArrayList<>();
        for (String edition : editions) {
            sets.add(new Path[] {
                jars.make("arith-dialect", edition, OWN),
                jars.make("ptx-backend", edition, OWN),
                jars.make("type-inference", edition, OWN)
            });
        }
        Path descriptor = Files.writeString(folder.resolve("marked.yaml"), """
                steps: [{include: nvvm}, mark-arith-dialect, mark-arith-to-llvm, mark-ptx-backend, mark-type-inference]
                """);
        Path[] stock =
                TestHost.sluice().bundles().stream().map(BundleInfo::file).toArray(Path[]::new);
        ExecutorService threads = Executors.newFixedThreadPool(2);
        try (Sluice sluice = Sluice.builder().bundles(stock).start()) {
            sluice.replace(sets.get(1));
            // The dependant's jar never changes; its mark is that of the arith that it is wired to.
            sluice.replace(jars.make("arith-to-llvm", "only", ArithBuilder.class.getName()));
            Pipeline pipeline = sluice.pipeline(descriptor);
            AtomicBoolean done = new AtomicBoolean();
            List<Future<?>> compilers = Stream.<Future<?>>generate(() -> threads.submit(() -> {
                        while (!done.get()) {
                            compile(pipeline);
                        }
                    }))
                    .limit(2)
                    .toList();
            long baseline = 0;
            try {
                for (int swap = 0; swap < SWAPS; swap++) {
                    sluice.replace(sets.get(swap % 2));
                    assertThat(compile(pipeline)).isEqualTo(editions.get(swap % 2));
                    baseline = swap == 2 ? metaspaceOnceCollected(sluice) : baseline;
                }
            } finally {
                done.set(true);
            }
            for (Future<?> compiler : compilers) {
                compiler.get();
            }
            long atEnd = metaspaceOnceCollected(sluice);
            System.out.println(
                    SWAPS + " swaps; Metaspace went from " + (baseline >> 10) + " to " + (atEnd >> 10) + " KiB");
            assertThat(loaders).hasSize(1);
            assertThat(atEnd).isLessThan(baseline + (8 << 20));
        } finally {
            threads.shutdown();
        }
    }

    private long metaspaceOnceCollected(Sluice sluice) {
        for (int round = 0; round < 3 || (round < 30 && loaders.size() > 1); round++) {
            System.gc();
            sluice.reloadPlugins();
        }
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Metaspace"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }
}
