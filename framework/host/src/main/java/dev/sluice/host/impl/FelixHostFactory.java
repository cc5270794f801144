package dev.sluice.host.impl;

import dev.sluice.host.Sluice;
import dev.sluice.host.bundle.Container;
import dev.sluice.host.spi.HostFactory;
import dev.sluice.host.spi.HostSettings;
import dev.sluice.host.support.Scratch;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassDefinition;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Starts a host. The API finds this class by its name. */
public final class FelixHostFactory implements HostFactory {
    @Override
    public Sluice start(HostSettings settings, Runnable afterClose) {
        Scratch scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")));
        Container container = new Container(scratch);
        container.startInBackground();
        try {
            List<Path> stock = Objects.requireNonNullElse(settings.bundles(), List.of());
            Extensions own = Extensions.of(settings.passes().toArray(new PassDefinition[0]));
            Deployment deployment = new Deployment(container, scratch, stock, settings.plugins(), own);
            return new Host(settings, container, deployment, afterClose);
        } catch (RuntimeException e) {
            container.close();
            throw e;
        }
    }
}
