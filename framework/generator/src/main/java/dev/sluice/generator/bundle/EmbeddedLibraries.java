package dev.sluice.generator.bundle;

import aQute.bnd.header.Attrs;
import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Analyzer;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.stream.Collectors;

/** The jars inside a bundle. Their packages are neither exported nor imported, so each bundle keeps its own version. */
public final class EmbeddedLibraries {
    /** Where they lie among the bundle's classes. */
    public static final String FOLDER = "META-INF/libraries";

    private final List<String> paths = new ArrayList<>();
    private final Set<String> contained = new TreeSet<>();
    private final Set<String> referred = new TreeSet<>();

    private EmbeddedLibraries() {}

    static EmbeddedLibraries in(Jar bundle) throws Exception {
        EmbeddedLibraries libraries = new EmbeddedLibraries();
        for (Map.Entry<String, Resource> entry : bundle.getResources().entrySet()) {
            if (entry.getKey().startsWith(FOLDER + "/")) {
                libraries.add(entry.getKey(), entry.getValue());
            }
        }
        return libraries;
    }

    private void add(String path, Resource jar) throws Exception {
        paths.add(path);
        try (Jar library = Jar.fromResource(path, jar);
                Analyzer analyzer = new Analyzer(library)) {
            analyzer.analyze();
            analyzer.getClassspace()
                    .keySet()
                    .forEach(type -> contained.add(type.getPackageRef().getFQN()));
            analyzer.getReferred().keySet().stream()
                    .filter(used -> !used.isJava() && !used.getBinary().isEmpty())
                    .forEach(used -> referred.add(used.getFQN()));
        }
    }

    /** The start of a list of bnd's import instructions. */
    String exclusions() {
        return contained.stream().map(name -> "!=" + name + ",").collect(Collectors.joining());
    }

    /** Completes the headers that were worked out from the bundle's own classes. */
    void addTo(Attributes headers) {
        if (paths.isEmpty()) {
            return;
        }
        headers.putValue(Constants.BUNDLE_CLASSPATH, ".," + String.join(",", paths));
        Parameters imports = new Parameters(Objects.requireNonNullElse(headers.getValue(Constants.IMPORT_PACKAGE), ""));
        // Libraries often refer to others that they can do without.
        for (String name : referred) {
            if (!contained.contains(name) && !imports.containsKey(name)) {
                Attrs optional = new Attrs();
                optional.put(Constants.RESOLUTION_DIRECTIVE, Constants.OPTIONAL);
                imports.put(name, optional);
            }
        }
        if (!imports.isEmpty()) {
            headers.putValue(Constants.IMPORT_PACKAGE, imports.toString());
        }
    }
}
