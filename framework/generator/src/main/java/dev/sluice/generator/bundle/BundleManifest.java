package dev.sluice.generator.bundle;

import aQute.bnd.osgi.Analyzer;
import aQute.bnd.osgi.Clazz;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Jar;
import aQute.bnd.version.MavenVersion;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Writes a bundle's manifest. Imports come from its bytecode and capabilities from running its module, so its author
 * states neither. Every package is exported, except those named {@code impl} and those below them.
 */
public final class BundleManifest {
    private static final String MODULE_BASE = "dev.sluice.plugin.PluginModule";
    private static final String HEADER_WRITER = "dev.sluice.plugin.manifest.ModuleHeaders";
    private static final String NEVER_IMPORTED = "!java.*,!org.jspecify.*,!com.google.errorprone.*,";
    /** The host looks for these in the JDK, so no bundle need export them. */
    private static final String FROM_JDK_FIRST =
            "javax.*;resolution:=optional,org.w3c.*;resolution:=optional,org.xml.*;resolution:=optional,";

    private BundleManifest() {}

    /**
     * The bytes of {@code META-INF/MANIFEST.MF}.
     *
     * @param classes the folder or jar of the bundle's own classes
     * @param classPath what they were compiled against
     */
    public static byte[] of(String name, String version, String description, Path classes, List<Path> classPath)
            throws BundleException {
        try (Analyzer analyzer = new Analyzer()) {
            analyzer.setJar(classes.toFile());
            analyzer.getJar().setManifest(new Manifest());
            for (Path entry : classPath) {
                if (Files.exists(entry)) {
                    analyzer.addClasspath(entry.toFile());
                }
            }
            analyzer.setBundleSymbolicName(name);
            analyzer.setBundleVersion(
                    MavenVersion.parseMavenString(version).getOSGiVersion().toStringWithoutQualifier());
            analyzer.setProperty(
                    Constants.EXPORT_CONTENTS,
                    "!*.impl,!*.impl.*,!META-INF.*,*;-noimport:=true;version=" + analyzer.getBundleVersion());
            EmbeddedLibraries libraries = EmbeddedLibraries.in(analyzer.getJar());
            analyzer.setImportPackage(NEVER_IMPORTED + libraries.exclusions() + FROM_JDK_FIRST + "*");
            // The host offers a bundle one exporter for each package, so these would only slow the resolver down.
            analyzer.setProperty(Constants.NOUSES, "true");
            analyzer.setProperty(Constants.NOEE, "true");
            analyzer.setProperty(Constants.NOEXTRAHEADERS, "true");
            analyzer.setProperty(Constants.REMOVEHEADERS, Constants.PRIVATE_PACKAGE + "," + Constants.BUNDLE_NAME);
            Manifest manifest = analyzer.calcManifest();
            List<String> errors = analyzer.getJar().getResources().isEmpty() ? List.of() : analyzer.getErrors();
            if (!errors.isEmpty()) {
                throw new BundleException(String.join("\n", errors));
            }
            libraries.addTo(manifest.getMainAttributes());
            manifest.getMainAttributes().putValue(Constants.BUNDLE_DESCRIPTION, description);
            moduleHeaders(findModule(analyzer), classes, classPath).forEach(manifest.getMainAttributes()::putValue);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Jar.writeManifest(manifest, bytes);
            return bytes.toByteArray();
        } catch (BundleException e) {
            throw e;
        } catch (Exception e) {
            throw new BundleException("cannot analyse " + classes + ": " + e, e);
        }
    }

    private static @Nullable String findModule(Analyzer analyzer) throws Exception {
        List<String> modules = analyzer.getClasses("classes", "CONCRETE", "EXTENDS", MODULE_BASE).stream()
                .map(Clazz::getFQN)
                .sorted()
                .toList();
        if (modules.size() > 1) {
            throw new BundleException("a bundle has at most one PluginModule, but this one has " + modules);
        }
        return modules.isEmpty() ? null : modules.get(0);
    }

    // The generator depends on no other module, so it reaches the plugin API through the bundle's class path.
    private static Map<String, String> moduleHeaders(@Nullable String module, Path classes, List<Path> classPath)
            throws IOException, ReflectiveOperationException, BundleException {
        List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> moduleClass = module == null ? null : loader.loadClass(module);
            Object headers =
                    loader.loadClass(HEADER_WRITER).getMethod("of", Class.class).invoke(null, moduleClass);
            Map<String, String> copy = new TreeMap<>();
            ((Map<?, ?>) headers).forEach((key, value) -> copy.put(key.toString(), value.toString()));
            return copy;
        } catch (InvocationTargetException e) {
            throw new BundleException(module + " failed: " + e.getTargetException(), e);
        }
    }
}
