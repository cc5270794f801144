package dev.sluice.host.spi;

import dev.sluice.host.Sluice;
import dev.sluice.transform.pass.PassDefinition;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Sluice.Builder} was told.
 *
 * @param bundles the stock bundles, or null for the usual ones
 * @param pipelines the folder of the stock descriptors, or null for the usual one
 */
public record HostSettings(
        @Nullable List<Path> bundles,
        @Nullable Path pipelines,
        List<Path> plugins,
        List<PassDefinition> passes,
        int threads) {

    /** These settings, with the given places for those that are not set. */
    HostSettings withStock(List<Path> usualBundles, @Nullable Path usualPipelines) {
        return new HostSettings(
                bundles == null ? usualBundles : bundles,
                pipelines == null ? usualPipelines : pipelines,
                plugins,
                passes,
                threads);
    }
}
