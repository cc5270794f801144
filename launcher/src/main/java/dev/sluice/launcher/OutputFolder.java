package dev.sluice.launcher;

import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.pass.Artifact;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes products into a folder. None appears until all have been written. */
final class OutputFolder {
    private OutputFolder() {}

    static void write(Path folder, List<Product> products) {
        Map<String, Product> byName = byFileName(products);
        try {
            Path absolute = folder.toAbsolutePath();
            boolean exists = Files.exists(absolute);
            if (exists && !Files.isDirectory(absolute)) {
                throw HostErrors.error("cannot write into '" + folder + "': it is not a directory");
            }
            try (Staging staging = new Staging(exists ? absolute : Files.createDirectories(absolute.getParent()))) {
                Path drafts = Files.createDirectory(staging.folder().resolve("drafts"));
                for (Map.Entry<String, Product> entry : byName.entrySet()) {
                    if (exists && Files.isDirectory(folder.resolve(entry.getKey()), LinkOption.NOFOLLOW_LINKS)) {
                        throw HostErrors.error(
                                "cannot write '" + folder.resolve(entry.getKey()) + "': it is a directory");
                    }
                    writeDraft(drafts, folder, entry.getKey(), entry.getValue());
                }
                if (!exists) {
                    Files.createDirectories(absolute);
                }
                for (String name : byName.keySet()) {
                    Files.move(drafts.resolve(name), absolute.resolve(name), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        } catch (IOException e) {
            throw HostErrors.cannot("write into", folder, e);
        }
    }

    // Refusing to overwrite also catches names that differ only in case, where the file system ignores it.
    private static void writeDraft(Path drafts, Path folder, String name, Product product) {
        try (OutputStream out = Files.newOutputStream(drafts.resolve(name), StandardOpenOption.CREATE_NEW)) {
            product.content().writeTo(out);
        } catch (IOException e) {
            throw HostErrors.cannot("write", folder.resolve(name), e);
        }
    }

    private static Map<String, Product> byFileName(List<Product> products) {
        Map<String, Product> byName = new LinkedHashMap<>();
        for (Product product : products) {
            String name = Artifact.escape(product.fileName());
            Product first = byName.putIfAbsent(name, product);
            if (first != null) {
                throw DiagnosticException.at(
                                product.location(),
                                "two outputs would both be named '" + name
                                        + "'; rename one module, or compile them in separate runs")
                        .withNote(first.location(), "the other is here");
            }
        }
        return byName;
    }
}
