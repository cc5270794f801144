package dev.sluice.host;

import dev.sluice.host.spi.HostSettings;
import dev.sluice.host.spi.Hosts;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassDefinition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
public interface Sluice extends AutoCloseable {
    /** Says where bundles and descriptors are. Nothing is ever looked for in the working directory. */
    final class Builder {
        private final List<Path> plugins = new ArrayList<>();
        private final List<PassDefinition> passes = new ArrayList<>();
        private @Nullable List<Path> bundles;
        private @Nullable Path pipelines;
        private int threads = Runtime.getRuntime().availableProcessors();

        private Builder() {}

        /**
         * Bundles to use in place of the stock ones. Each place is a jar, a folder of jars or an unpacked bundle, and
         * must not change while the host runs.
         */
        public Builder bundles(Path... places) {
            bundles = List.of(places);
            return this;
        }

        /** Adds further bundles. Their jars are checked and copied at the start, and may be rebuilt after it. */
        public Builder plugins(Path... places) {
            plugins.addAll(List.of(places));
            return this;
        }

        /** Adds a pass of the application's own, which descriptors then name as they do any other. */
        public Builder pass(PassDefinition pass) {
            if (passes.stream().anyMatch(other -> other.name().equals(pass.name()))) {
                throw new IllegalArgumentException("the pass '" + pass.name() + "' is added twice");
            }
            passes.add(pass);
            return this;
        }

        /** A folder of descriptors to use in place of the stock ones. */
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

        /** Reads the bundles' manifests. No bundle is installed until a run needs it. */
        public Sluice start() {
            return Hosts.start(
                    new HostSettings(bundles, pipelines, List.copyOf(plugins), List.copyOf(passes), threads));
        }
    }

    static Builder builder() {
        return new Builder();
    }

    /** The pipeline of a stock descriptor, or else of the file with this path. */
    Pipeline pipeline(String nameOrPath);

    Pipeline pipeline(Path descriptor);

    /** The pipeline of a descriptor's text. Diagnostics and relative paths take it to be in this file, which is not read. */
    Pipeline pipeline(Path descriptor, String yaml);

    /** The names of the stock descriptors, sorted. */
    List<String> pipelineNames();

    /** A context that loads the bundles' dialects as it meets them. */
    Context newContext();

    Context newContext(Workers threads);

    /** The passes, translations and all else that the bundles contribute. */
    Extensions extensions();

    /** Every bundle, sorted by name and version. */
    List<BundleInfo> bundles();

    /**
     * Adds bundles beside those that are there. Each place is a jar or a folder of jars.
     *
     * <p>This and the other changes take effect at once or not at all: if a bundle is damaged or does not fit, they throw,
     * and the old bundles go on serving. A run in flight ends with the bundles that it began with.
     */
    Swap install(Path... places);

    /** As {@link #install}, but each bundle takes the place of all that have its name, stock ones too. */
    Swap replace(Path... places);

    /** Removes every version of a bundle, unless another imports from it. */
    Swap remove(String name);

    Swap remove(String name, String version);

    /** Follows the jars that have come, gone or changed at the places given to {@link Builder#plugins}. */
    Swap reloadPlugins();

    /** A copy of valid IR that uses the present bundles. The original stays usable, with the bundles that it has. */
    Operation carryOver(Operation op);

    /** The name of the bundle whose code was the last to run before a crash, if any was running. */
    Optional<String> bundleAtFault(Throwable crash);

    /** Cancels any run under way, stops the bundles and deletes the host's files. Its IR is of no use after this. */
    @Override
    void close();
}
