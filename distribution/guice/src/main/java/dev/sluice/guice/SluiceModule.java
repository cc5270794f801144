package dev.sluice.guice;

import com.google.inject.AbstractModule;
import com.google.inject.Binder;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import com.google.inject.binder.LinkedBindingBuilder;
import com.google.inject.multibindings.Multibinder;
import dev.sluice.host.Sluice;
import dev.sluice.transform.pass.PassDefinition;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Binds one {@link Sluice}, with the passes that other modules add through {@link #addPass}. Guice has no life cycle, so
 * the application closes it. It works with Guice 5 to 7, since it uses neither {@code javax} nor {@code jakarta}.
 */
public final class SluiceModule extends AbstractModule {
    private final Consumer<Sluice.Builder> settings;

    public SluiceModule() {
        this(builder -> {});
    }

    public SluiceModule(Consumer<Sluice.Builder> settings) {
        this.settings = settings;
    }

    /** Binds one more pass, whose provider may have the application's objects injected. */
    public static LinkedBindingBuilder<PassDefinition> addPass(Binder binder) {
        return Multibinder.newSetBinder(binder, PassDefinition.class).addBinding();
    }

    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), PassDefinition.class);
    }

    @Provides
    @Singleton
    Sluice sluice(Set<PassDefinition> passes) {
        Sluice.Builder builder = Sluice.builder();
        settings.accept(builder);
        passes.forEach(builder::pass);
        return builder.start();
    }
}
