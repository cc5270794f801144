package probes;

import com.example.embedding.Divide;
import com.example.embedding.UseReciprocals;
import com.google.common.base.Strings;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.sluice.guice.SluiceModule;
import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import java.nio.file.Path;
import java.util.List;

/** Gets its host and a pass from the application's own Guice. */
public final class BesideGuice {
    public static void main(String[] arguments) {
        Injector injector = Guice.createInjector(
                new SluiceModule(builder -> builder.threads(1)),
                binder -> SluiceModule.addPass(binder).toInstance(UseReciprocals.PASS));
        try (Sluice sluice = injector.getInstance(Sluice.class)) {
            System.out.println("one host: " + (sluice == injector.getInstance(Sluice.class)));
            Pipeline pipeline = sluice.pipeline(Path.of("p.yaml"), "steps: [use-reciprocals, {include: nvvm}]");
            System.out.println(pipeline.run(Divide.build(pipeline.newContext())).artifact("divide").text());
        }
        for (Class<?> library : List.of(Guice.class, Strings.class)) {
            System.out.println(library.getProtectionDomain().getCodeSource().getLocation());
        }
    }
}
