package dev.sluice.host.bundle;

import dev.sluice.host.support.HostErrors;
import dev.sluice.plugin.manifest.ModuleHeaders;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** A bundle as its manifest describes it, whether or not it is installed. */
public final class BundleFile {
    private final Path origin;
    private final Path contents;
    private final String name;
    private final Version version;
    private final String description;
    private final @Nullable String module;
    private final String imports;
    private final Map<String, String> exports = new LinkedHashMap<>();
    private final List<String> dialects = new ArrayList<>();
    private final List<Clause> extensions = new ArrayList<>();

    private BundleFile(Path origin, Path contents, Attributes headers) {
        String symbolicName = headers.getValue(Constants.BUNDLE_SYMBOLICNAME);
        if (symbolicName == null) {
            throw new IllegalArgumentException(
                    "its manifest has no Bundle-SymbolicName; build it with the 'bundle' goal"
                            + " of dev.sluice:sluice-generator");
        }
        int parameters = symbolicName.indexOf(';');
        this.origin = origin;
        this.contents = contents;
        this.name = parameters < 0 ? symbolicName : symbolicName.substring(0, parameters);
        this.version = Version.parseVersion(headers.getValue(Constants.BUNDLE_VERSION));
        this.description = Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_DESCRIPTION), "");
        this.module = headers.getValue(ModuleHeaders.MODULE);
        this.imports = Objects.requireNonNullElse(headers.getValue(Constants.IMPORT_PACKAGE), "");
        String api = headers.getValue(ModuleHeaders.API);
        if ((module != null || api != null) && !ModuleHeaders.API_VERSION.equals(api)) {
            throw new IllegalArgumentException("it was built for version " + api + " of the plugin API, but this is "
                    + ModuleHeaders.API_VERSION + "; build it again");
        }
        for (Clause export : Clause.parse(headers.getValue(Constants.EXPORT_PACKAGE))) {
            for (String exported : export.paths()) {
                exports.put(exported, export.value(Constants.VERSION_ATTRIBUTE, "0"));
            }
        }
        for (Clause capability : Clause.parse(headers.getValue(Constants.PROVIDE_CAPABILITY))) {
            if (capability.paths().contains(ModuleHeaders.DIALECT)) {
                dialects.add(capability.value(ModuleHeaders.NAME, ""));
            } else if (capability.paths().contains(ModuleHeaders.EXTENSION)) {
                extensions.add(capability);
            }
        }
    }

    /**
     * Reads a manifest.
     *
     * @param origin the path that the user knows it by
     * @param contents the jar or folder to read and install, which must not change while the host runs
     */
    static BundleFile read(Path origin, Path contents) {
        try {
            Manifest manifest = new Manifest(new ByteArrayInputStream(manifestBytes(contents)));
            return new BundleFile(origin, contents, manifest.getMainAttributes());
        } catch (IOException e) {
            throw HostErrors.cannot("read the bundle", origin, e);
        } catch (IllegalArgumentException e) {
            throw HostErrors.error("'" + origin + "' is not a usable bundle: " + e.getMessage());
        }
    }

    private static byte[] manifestBytes(Path contents) throws IOException {
        if (Files.isDirectory(contents)) {
            return Files.readAllBytes(contents.resolve(JarFile.MANIFEST_NAME));
        }
        try (ZipFile jar = new ZipFile(contents.toFile())) {
            ZipEntry entry = jar.getEntry(JarFile.MANIFEST_NAME);
            return entry == null ? new byte[0] : jar.getInputStream(entry).readAllBytes();
        }
    }

    public Path origin() {
        return origin;
    }

    public String name() {
        return name;
    }

    public Version version() {
        return version;
    }

    /** Whether its version is this one, in which trailing zeros may be left out. */
    public boolean hasVersion(String text) {
        return Stream.of(text, text + ".0", text + ".0.0").anyMatch(version.toString()::equals);
    }

    public String description() {
        return description;
    }

    public List<String> dialects() {
        return Collections.unmodifiableList(dialects);
    }

    /** The names of its extensions, under the class name of their point. */
    public Map<String, List<String>> extensionNames() {
        Map<String, List<String>> names = new TreeMap<>();
        for (Clause extension : extensions) {
            names.computeIfAbsent(extension.value(ModuleHeaders.POINT, ""), point -> new ArrayList<>())
                    .add(extension.value(ModuleHeaders.NAME, ""));
        }
        return names;
    }

    Path contents() {
        return contents;
    }

    @Nullable
    String module() {
        return module;
    }

    Set<String> exports() {
        return exports.keySet();
    }

    /** The version of a package that it exports. */
    Version versionOf(String exported) {
        return Version.parseVersion(exports.get(exported));
    }

    List<Clause> imports() {
        return Clause.parse(imports);
    }

    List<Clause> extensions() {
        return extensions;
    }

    @Override
    public String toString() {
        return name + " " + version + " (" + origin + ")";
    }
}
