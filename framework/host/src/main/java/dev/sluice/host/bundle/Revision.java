package dev.sluice.host.bundle;

import dev.sluice.host.support.HostErrors;
import dev.sluice.plugin.Contributions;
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
                LoggerFactory.getLogger(Revision.class).debug("The module of {} failed", file, e);
                throw HostErrors.error("bundle " + file + " cannot start: " + e
                        + (e.getCause() == null ? "" : ", caused by " + e.getCause()));
            }
        }
        return contributions;
    }
}
