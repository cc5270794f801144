package dev.sluice.host.spi;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/** Loads the implementation and its libraries. Of the application's classes, it sees only our API and SLF4J. */
final class PrivateLoader extends URLClassLoader {
    private static final List<String> API = List.of("dev.sluice.ir.", "dev.sluice.transform.", "dev.sluice.host.spi.");
    private static final String HOST = "dev.sluice.host.";
    private static final String SLF4J = "org.slf4j.";

    static {
        registerAsParallelCapable();
    }

    private final ClassLoader application;
    private final boolean sharesLogging;

    PrivateLoader(URL[] libraries, ClassLoader application) {
        super("sluice", libraries, ClassLoader.getPlatformClassLoader());
        this.application = application;
        this.sharesLogging = hasLoggingProvider(application);
    }

    // With no provider, SLF4J would complain on standard error, so the host then uses a silent one of its own.
    private static boolean hasLoggingProvider(ClassLoader application) {
        try {
            ClassLoader loader = application.loadClass(SLF4J + "LoggerFactory").getClassLoader();
            return loader.getResource("META-INF/services/org.slf4j.spi.SLF4JServiceProvider") != null
                    || loader.getResource("org/slf4j/impl/StaticLoggerBinder.class") != null;
        } catch (ClassNotFoundException excluded) {
            return false;
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return isShared(name) ? application.loadClass(name) : super.loadClass(name, resolve);
    }

    private boolean isShared(String name) {
        for (String prefix : API) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return (name.startsWith(HOST) && name.indexOf('.', HOST.length()) < 0)
                || (sharesLogging && name.startsWith(SLF4J));
    }
}
