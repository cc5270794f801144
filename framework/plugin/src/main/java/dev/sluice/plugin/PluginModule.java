package dev.sluice.plugin;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.sluice.ir.definition.Dialect;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.pass.PassDefinition;
import org.jspecify.annotations.Nullable;

/**
 * The entry point of a bundle: a Guice module that says what the bundle contributes. A bundle has at most one, which is
 * public and has a constructor without parameters. The build runs it to write the manifest, and the host runs it again
 * when a run first needs something in it, so it must contribute the same each time.
 *
 * <pre>{@code
 * public final class TilingModule extends PluginModule {
 *     protected void contribute() {
 *         dialect(new TileDialect());
 *         pass(TileLoops.DEFINITION);
 *     }
 * }
 * }</pre>
 */
public abstract class PluginModule extends AbstractModule {
    private final Contributions contributions = new Contributions();
    private @Nullable Injector injector;

    /** Calls {@link #dialect}, {@link #pass} and their like. It runs once, and should do little else. */
    protected abstract void contribute();

    /** Offers an extension to the passes that ask for {@code point}, which any bundle may define. */
    protected final <T extends Extension> void contribute(Class<T> point, T extension) {
        contributions.add(point, extension);
    }

    protected final void dialect(Dialect dialect) {
        contributions.add(dialect);
    }

    protected final void pass(PassDefinition pass) {
        contribute(PassDefinition.class, pass);
    }

    protected final void translation(Translation translation) {
        contribute(Translation.class, translation);
    }

    /**
     * This bundle's own injector, with the bindings of {@link #configure} and of {@code @Provides} methods. It is made
     * on the first call, since starting Guice takes longer than compiling a small kernel.
     */
    protected final synchronized Injector injector() {
        if (injector == null) {
            injector = Guice.createInjector(this);
        }
        return injector;
    }

    final Contributions collect() {
        contribute();
        return contributions;
    }
}
