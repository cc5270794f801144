package dev.sluice.host.bundle;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The packages that bundles get from the host. Every other class is the JDK's or some bundle's own. */
public final class SharedPackages {
    /** Every package of ir and transform belongs here. No dialect's does, so that any bundle can be replaced. */
    public static final List<String> SLUICE = List.of(
            "dev.sluice.ir",
            "dev.sluice.ir.affine",
            "dev.sluice.ir.analysis",
            "dev.sluice.ir.attribute",
            "dev.sluice.ir.builtin",
            "dev.sluice.ir.bytecode",
            "dev.sluice.ir.definition",
            "dev.sluice.ir.diagnostic",
            "dev.sluice.ir.function",
            "dev.sluice.ir.text",
            "dev.sluice.ir.type",
            "dev.sluice.ir.verify",
            "dev.sluice.plugin",
            "dev.sluice.transform.convert",
            "dev.sluice.transform.extension",
            "dev.sluice.transform.interfaces",
            "dev.sluice.transform.pass",
            "dev.sluice.transform.rewrite");

    /** Each with the version that importers ask for. */
    private static final String LIBRARIES =
            "com.google.inject;com.google.inject.binder;com.google.inject.multibindings;"
                    + "com.google.inject.name;version=1.4,jakarta.inject;version=2.0.1,org.slf4j;version=2.0.17";

    private SharedPackages() {}

    /** As an Export-Package header. */
    static String header() {
        return String.join(";", SLUICE) + "," + LIBRARIES;
    }

    static Set<String> names() {
        Set<String> names = new HashSet<>(SLUICE);
        for (Clause library : Clause.parse(LIBRARIES)) {
            names.addAll(library.paths());
        }
        return names;
    }

    /** Whether a package is the JDK's, which every bundle sees without an import. */
    static boolean isPlatform(String name) {
        return name.startsWith("java.");
    }
}
