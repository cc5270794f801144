package dev.sluice.host.impl;

import dev.sluice.host.BundleInfo;
import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.host.Swap;
import dev.sluice.host.bundle.BundleFile;
import dev.sluice.host.bundle.Container;
import dev.sluice.host.descriptor.Descriptor;
import dev.sluice.host.descriptor.Descriptors;
import dev.sluice.host.descriptor.Word;
import dev.sluice.host.spi.HostSettings;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.attribute.Location;
import dev.sluice.transform.extension.Extensions;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Sluice}. */
final class Host implements Sluice {
    private final Container container;
    private final Deployment deployment;
    private final @Nullable Path pipelines;
    private final Workers workers;
    private final Runnable afterClose;
    private final Runner runner = new Runner();

    Host(HostSettings settings, Container container, Deployment deployment, Runnable afterClose) {
        this.container = container;
        this.deployment = deployment;
        this.pipelines = settings.pipelines();
        this.workers = new Workers(settings.threads());
        this.afterClose = afterClose;
    }

    @Override
    public Pipeline pipeline(String nameOrPath) {
        return pipeline(all -> all.find(new Word(nameOrPath, Location.unknown(all.context())), null));
    }

    @Override
    public Pipeline pipeline(Path descriptor) {
        return pipeline(all -> all.read(descriptor));
    }

    @Override
    public Pipeline pipeline(Path descriptor, String yaml) {
        return pipeline(all -> all.read(descriptor, yaml));
    }

    private Pipeline pipeline(Function<Descriptors, Descriptor> reader) {
        Descriptors descriptors = new Descriptors(pipelines);
        Descriptor descriptor = runner.run(() -> reader.apply(descriptors));
        return new HostPipeline(
                new Recipe(deployment, workers, descriptors, descriptor, List.of()), runner, Limits.NONE);
    }

    @Override
    public List<String> pipelineNames() {
        return new Descriptors(pipelines).stockNames();
    }

    @Override
    public Context newContext() {
        return newContext(workers);
    }

    @Override
    public Context newContext(Workers threads) {
        return new Context(deployment.catalogue().select(List.of()), threads);
    }

    @Override
    public Extensions extensions() {
        return deployment.catalogue().select(List.of());
    }

    @Override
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

    @Override
    public Swap install(Path... places) {
        return deployment.install(List.of(places));
    }

    @Override
    public Swap replace(Path... places) {
        return deployment.replace(List.of(places));
    }

    @Override
    public Swap remove(String name) {
        return deployment.remove(name, null);
    }

    @Override
    public Swap remove(String name, String version) {
        return deployment.remove(name, version);
    }

    @Override
    public Swap reloadPlugins() {
        return deployment.reloadPlugins();
    }

    @Override
    public Operation carryOver(Operation op) {
        return runner.run(() -> newContext().adopt(op));
    }

    @Override
    public Optional<String> bundleAtFault(Throwable crash) {
        Throwable cause = crash.getCause();
        Optional<String> deeper = cause == null ? Optional.empty() : bundleAtFault(cause);
        return deeper.or(() -> Stream.of(crash.getStackTrace())
                .map(frame -> container.ownerOf(frame.getClassName()))
                .filter(Objects::nonNull)
                .map(BundleFile::name)
                .findFirst());
    }

    @Override
    public void close() {
        // A caller that was interrupted in a run comes here next, and must still wait for Felix to stop.
        boolean interrupted = Thread.interrupted();
        try {
            runner.close();
            container.close();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            afterClose.run();
        }
    }
}
