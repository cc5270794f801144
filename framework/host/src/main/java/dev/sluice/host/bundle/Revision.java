package dev.sluice.host.bundle;

import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.plugin.Contributions;
import java.net.URL;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.slf4j.LoggerFactory;

/** An installed bundle, wired to one fixed set of others. Generations that agree on that set share it. */
final class Revision {
    private final BundleFile file;
    private final List<Revision> dependencies;
    private final Bundle bundle;
    private @Nullable Contributions contributions;

    Revision(BundleFile file, List<Revision> dependencies, Bundle bundle) {
        this.file = file;
        this.dependencies = dependencies;
        this.bundle = bundle;
    }

    BundleFile file() {
        return file;
    }

    List<Revision> dependencies() {
        return dependencies;
    }

    Bundle bundle() {
        return bundle;
    }

    /** Fails if the bundle does not resolve or has a damaged class, neither of which Felix notices when it installs it. */
    void loadEveryClass() {
        Enumeration<URL> entries = bundle.findEntries("/", "*.class", true);
        while (entries != null && entries.hasMoreElements()) {
            String path = entries.nextElement().getPath();
            try {
                if (!path.contains("-")) {
                    bundle.loadClass(
                            path.substring(1, path.length() - ".class".length()).replace('/', '.'));
                }
            } catch (NoClassDefFoundError optional) {
                // An embedded library may have classes for use with another that is not there.
                LoggerFactory.getLogger(Revision.class).debug("{} of {} cannot be linked", path, file, optional);
            } catch (ClassNotFoundException | LinkageError e) {
                throw cannotStart(e);
            }
        }
    }

    private DiagnosticException cannotStart(Throwable reason) {
        LoggerFactory.getLogger(Revision.class).debug("{} failed", file, reason);
        return HostErrors.error("bundle " + file + " cannot start: " + reason
                + (reason.getCause() == null ? "" : ", caused by " + reason.getCause()));
    }

    /** Runs the bundle's module, once. */
    synchronized Contributions contributions() {
        if (contributions == null) {
            String module = file.module();
            if (module == null) {
                throw HostErrors.error("bundle " + file + " has capabilities, but its manifest names no module");
            }
            try {
                contributions = Contributions.of(bundle.loadClass(module));
            } catch (ClassNotFoundException | RuntimeException | LinkageError e) {
                throw cannotStart(e);
            }
        }
        return contributions;
    }
}
