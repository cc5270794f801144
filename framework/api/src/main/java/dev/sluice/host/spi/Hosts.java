package dev.sluice.host.spi;

import dev.sluice.host.Sluice;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;

/** Starts the implementation: from the archive that {@code dev.sluice:sluice} holds, or else from the class path. */
public final class Hosts {
    private static final String FACTORY = "dev.sluice.host.impl.FelixHostFactory";
    private static final String ARCHIVE = "META-INF/sluice/host.zip";

    private Hosts() {}

    public static Sluice start(HostSettings settings) {
        ClassLoader application = Hosts.class.getClassLoader();
        URL archive = application.getResource(ARCHIVE);
        if (archive == null) {
            String bundles = System.getProperty("sluice.bundles");
            String pipelines = System.getProperty("sluice.pipelines");
            HostSettings whole = settings.withStock(
                    bundles == null ? List.of() : List.of(Path.of(bundles)),
                    pipelines == null ? null : Path.of(pipelines));
            return factory(application).start(whole, () -> {});
        }
        UnpackedHost unpacked = new UnpackedHost(archive, application);
        try {
            return factory(unpacked.loader())
                    .start(settings.withStock(List.of(unpacked.bundles()), unpacked.pipelines()), unpacked::delete);
        } catch (RuntimeException | Error failure) {
            unpacked.delete();
            throw failure;
        }
    }

    private static HostFactory factory(ClassLoader loader) {
        try {
            return loader.loadClass(FACTORY)
                    .asSubclass(HostFactory.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "Sluice's host is missing: depend on dev.sluice:sluice, and when you shade it, keep " + ARCHIVE
                            + " and do not relocate its packages",
                    e);
        }
    }
}
