package dev.sluice.host.bundle;

import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import org.osgi.framework.Bundle;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/** Lets a bundle wire only to the revisions that its generation chose, whatever else is installed beside them. */
final class WiringHook implements ResolverHookFactory, ResolverHook {
    private final Map<Bundle, Revision> installed;

    WiringHook(Map<Bundle, Revision> installed) {
        this.installed = installed;
    }

    @Override
    public ResolverHook begin(Collection<BundleRevision> triggers) {
        return this;
    }

    @Override
    public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> candidates) {
        Revision importer = installed.get(requirement.getRevision().getBundle());
        for (Iterator<BundleCapability> each = candidates.iterator(); importer != null && each.hasNext(); ) {
            Revision exporter = installed.get(each.next().getRevision().getBundle());
            if (exporter != null
                    && exporter != importer
                    && !importer.dependencies().contains(exporter)) {
                each.remove();
            }
        }
    }

    @Override
    public void filterResolvable(Collection<BundleRevision> candidates) {}

    @Override
    public void filterSingletonCollisions(BundleCapability singleton, Collection<BundleCapability> collisions) {}

    @Override
    public void end() {}
}
