package dev.sluice.tests.swap;

import dev.sluice.plugin.manifest.ModuleHeaders;
import dev.sluice.testkit.TestHost;
import dev.sluice.transform.pass.PassDefinition;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** Makes editions of the stock bundles, with {@link MarkedModule} in them. */
record MarkedJars(Path folder) {
    static Path stock(String artifact) {
        return TestHost.sluice().bundles().stream()
                .filter(bundle -> bundle.name().equals("dev.sluice.bundles." + artifact))
                .findFirst()
                .orElseThrow()
                .file();
    }

    /** Its pass {@code mark-ARTIFACT} reports the edition that it finds the class {@code witness} to be of. */
    Path make(String artifact, String edition, String witness) throws IOException {
        Path jar = folder.resolve(artifact + "-" + edition + ".jar");
        Path source = stock(artifact);
        try (FileSystem copy = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                FileSystem packed = Files.isDirectory(source) ? null : FileSystems.newFileSystem(source)) {
            copyTree(packed == null ? source : packed.getPath("/"), copy.getPath("/"));
            String module = MarkedModule.class.getName().replace('.', '/') + ".class";
            Files.createDirectories(copy.getPath(module).getParent());
            try (InputStream bytes = MarkedModule.class.getResourceAsStream("/" + module)) {
                Files.copy(bytes, copy.getPath(module));
            }
            String stockModule = redirect(copy.getPath(JarFile.MANIFEST_NAME), "mark-" + artifact);
            Files.write(copy.getPath(MarkedModule.SETTINGS), List.of(stockModule, "mark-" + artifact, witness));
            Files.writeString(copy.getPath(MarkedModule.EDITION), edition);
        }
        return jar;
    }

    private static void copyTree(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = to.resolve(from.relativize(file).toString());
                Files.createDirectories(target.getParent());
                Files.copy(file, target);
            }
        }
    }

    /** Returns the module that the manifest named. */
    private static String redirect(Path file, String pass) throws IOException {
        Manifest manifest;
        try (InputStream in = Files.newInputStream(file)) {
            manifest = new Manifest(in);
        }
        Attributes headers = manifest.getMainAttributes();
        headers.putValue("DynamicImport-Package", "dev.sluice.ir.*,dev.sluice.ir,dev.sluice.transform.*");
        headers.putValue(
                "Provide-Capability",
                headers.getValue("Provide-Capability") + ",sluice.extension;point=\"" + PassDefinition.class.getName()
                        + "\";name=\"" + pass + "\"");
        String stockModule = headers.putValue(ModuleHeaders.MODULE, MarkedModule.class.getName());
        try (OutputStream out = Files.newOutputStream(file)) {
            manifest.write(out);
        }
        return stockModule;
    }
}
