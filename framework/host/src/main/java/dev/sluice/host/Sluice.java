package dev.sluice.host;

import dev.sluice.host.bundle.BundleFile;
import dev.sluice.host.bundle.Container;
import dev.sluice.host.descriptor.Descriptors;
import dev.sluice.host.descriptor.Word;
import dev.sluice.host.support.Scratch;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.extension.Extensions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiler with its bundles. It is thread-safe. Whatever is wrong with the input, a descriptor or a bundle is thrown as
 * a {@link DiagnosticException}.
 *
 * <pre>{@code
 * try (Sluice sluice = Sluice.builder().plugins(Path.of("plugins")).start()) {
 *     Result result = sluice.pipeline("tiled").with("size", "16").run(Path.of("saxpy.mlir"));
 *     String code = result.artifact("saxpy").text();
 * }
 * }</pre>
 */
public final class Sluice implements AutoCloseable {
    private final Container container;
    private final Deployment deployment;
    private final @Nullable Path pipelines;
    private final Workers workers;

    /** Says where bundles and descriptors are. Nothing is ever looked for in the working directory. */
    public static final class Builder {
        private final List<Path> bundles = new ArrayList<>();
        private final List<Path> plugins = new ArrayList<>();
        private @Nullable Path pipelines;
        private int threads = Runtime.getRuntime().availableProcessors();

        private Builder() {
            String stockBundles = System.getProperty("sluice.bundles");
            if (stockBundles != null) {
                bundles.add(Path.of(stockBundles));
            }
            String stockPipelines = System.getProperty("sluice.pipelines");
            pipelines = stockPipelines == null ? null : Path.of(stockPipelines);
        }

        /**
         * Where the stock bundles are, in place of the system property {@code sluice.bundles}. Each place is a jar, a
         * folder of jars or an unpacked bundle, and must not change while the host runs.
         */
        public Builder bundles(Path... places) {
            bundles.clear();
            bundles.addAll(List.of(places));
            return this;
        }

        /** Adds further bundles. Their jars are checked and copied at the start, and may be rebuilt after it. */
        public Builder plugins(Path... places) {
            plugins.addAll(List.of(places));
            return this;
        }

        /** The folder of the stock descriptors, in place of the system property {@code sluice.pipelines}. */
        public Builder pipelines(Path folder) {
            pipelines = folder;
            return this;
        }

        /** How many threads may work on one run. The default is the number of cores. */
        public Builder threads(int count) {
            if (count < 1) {
                throw new IllegalArgumentException("a run needs at least one thread, not " + count);
            }
            threads = count;
            return this;
        }

        /** Starts Felix and reads the bundles' manifests. No bundle is installed until a run needs it. */
        public Sluice start() {
            Scratch scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")));
            Container container = new Container(scratch);
            container.startInBackground();
            try {
                return new Sluice(this, container, new Deployment(container, scratch, bundles, plugins));
            } catch (RuntimeException e) {
                container.close();
                throw e;
            }
        }
    }

    private Sluice(Builder builder, Container container, Deployment deployment) {
        this.container = container;
        this.deployment = deployment;
        this.pipelines = builder.pipelines;
        this.workers = new Workers(builder.threads);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The pipeline of a stock descriptor, or else of the file with this path. */
    public Pipeline pipeline(String nameOrPath) {
        Descriptors descriptors = new Descriptors(pipelines);
        Word name = new Word(nameOrPath, Location.unknown(descriptors.context()));
        return new Pipeline(deployment, workers, descriptors, descriptors.find(name, null), List.of());
    }

    public Pipeline pipeline(Path descriptor) {
        Descriptors descriptors = new Descriptors(pipelines);
        return new Pipeline(deployment, workers, descriptors, descriptors.read(descriptor), List.of());
    }

    /** The names of the stock descriptors, sorted. */
    public List<String> pipelineNames() {
        return new Descriptors(pipelines).stockNames();
    }

    /** A context that loads the bundles' dialects as it meets them. */
    public Context newContext() {
        return newContext(workers);
    }

    public Context newContext(Workers threads) {
        return new Context(deployment.catalogue().select(List.of()), threads);
    }

    /** The passes, translations and all else that the bundles contribute. */
    public Extensions extensions() {
        return deployment.catalogue().select(List.of());
    }

    /** Every bundle, sorted by name and version. */
    public List<BundleInfo> bundles() {
        List<BundleFile> installed = container.installed();
        return deployment.catalogue().files().stream()
                .sorted(Comparator.comparing(BundleFile::name).thenComparing(BundleFile::version))
                .map(file -> new BundleInfo(
                        file.name(),
                        file.version().toString(),
                        file.description(),
                        file.origin(),
                        file.dialects(),
                        file.extensionNames(),
                        installed.contains(file)))
                .toList();
    }

    /**
     * Adds bundles beside those that are there. Each place is a jar or a folder of jars.
     *
     * <p>This and the other changes take effect at once or not at all: if a bundle is damaged or does not fit, they throw,
     * and the old bundles go on serving. A run in flight ends with the bundles that it began with.
     */
    public Swap install(Path... places) {
        return deployment.install(List.of(places));
    }

    /** As {@link #install}, but each bundle takes the place of all that have its name, stock ones too. */
    public Swap replace(Path... places) {
        return deployment.replace(List.of(places));
    }

    /** Removes every version of a bundle, unless another imports from it. */
    public Swap remove(String name) {
        return deployment.remove(name, null);
    }

    public Swap remove(String name, String version) {
        return deployment.remove(name, version);
    }

    /** Follows the jars that have come, gone or changed at the places given to {@link Builder#plugins}. */
    public Swap reloadPlugins() {
        return deployment.reloadPlugins();
    }

    /** A copy of valid IR that uses the present bundles. The original stays usable, with the bundles that it has. */
    public Operation carryOver(Operation op) {
        return newContext().adopt(op);
    }

    /** The name of the bundle whose code was the last to run before a crash, if any was running. */
    public Optional<String> bundleAtFault(Throwable crash) {
        Throwable cause = crash.getCause();
        Optional<String> deeper = cause == null ? Optional.empty() : bundleAtFault(cause);
        return deeper.or(() -> Stream.of(crash.getStackTrace())
                .map(frame -> container.ownerOf(frame.getClassName()))
                .filter(Objects::nonNull)
                .map(BundleFile::name)
                .findFirst());
    }

    /** Stops the bundles and deletes the host's files. No run may be under way. */
    @Override
    public void close() {
        container.close();
    }
}
