package dev.sluice.tests.swap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.plugin.Contributions;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.pass.PassDefinition;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Stands in for the module of a stock bundle, in a copy of its jar. It contributes what that does, and one more pass, which
 * reports the edition of the jar that some class comes from.
 */
public final class MarkedModule extends PluginModule {
    static final String SETTINGS = "marked.txt";
    static final String EDITION = "edition.txt";

    @Override
    protected void contribute() {
        List<String> settings = read(getClass(), SETTINGS).lines().toList();
        Contributions stock = Contributions.of(load(settings.get(0)));
        stock.dialects().values().forEach(this::dialect);
        for (String point : stock.points()) {
            stock.extensions(point).values().forEach(each -> offer(load(point).asSubclass(Extension.class), each));
        }
        Class<?> witness = load(settings.get(2));
        pass(PassDefinition.named(settings.get(1))
                .running(run -> run.warn(
                        Diagnostic.warning(run.op().location(), settings.get(1) + "=" + read(witness, EDITION)))));
    }

    private <T extends Extension> void offer(Class<T> point, Extension extension) {
        contribute(point, point.cast(extension));
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    static String read(Class<?> from, String resource) {
        try (InputStream text = from.getResourceAsStream("/" + resource)) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
