package dev.sluice.host.descriptor;

import dev.sluice.ir.Context;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds descriptors by stock name or by path, and reads each once. Thread-safe. */
public final class Descriptors {
    private static final String SUFFIX = ".yaml";

    private final @Nullable Path stock;
    private final Context context = Context.of();
    private final Map<Path, Descriptor> read = new HashMap<>();
    private final Set<Path> extending = new HashSet<>();

    private final Set<Path> wanted = ConcurrentHashMap.newKeySet();

    /** @param stock the folder of the stock descriptors */
    public Descriptors(@Nullable Path stock) {
        this.stock = stock;
    }

    /** The context of the descriptors' locations. */
    public Context context() {
        return context;
    }

    public List<String> stockNames() {
        String[] files = stock == null ? null : stock.toFile().list();
        return Stream.of(Objects.requireNonNullElse(files, new String[0]))
                .filter(file -> file.endsWith(SUFFIX))
                .map(file -> file.substring(0, file.length() - SUFFIX.length()))
                .sorted()
                .toList();
    }

    /** Every file that was asked for, whether or not it could be read. */
    public Set<Path> files() {
        return Set.copyOf(wanted);
    }

    public synchronized Descriptor read(Path file) {
        wanted.add(file);
        Descriptor descriptor = read.get(file);
        if (descriptor == null) {
            descriptor = withInherited(DescriptorReader.read(file, YamlFile.textOf(file), context));
            read.put(file, descriptor);
        }
        return descriptor;
    }

    /** A descriptor that is in no file, read as if it were in this one. */
    public synchronized Descriptor read(Path file, String text) {
        return withInherited(DescriptorReader.read(file, text, context));
    }

    private Descriptor withInherited(Descriptor descriptor) {
        Word base = descriptor.base();
        if (base == null) {
            return descriptor;
        }
        Path identity = descriptor.file().toAbsolutePath().normalize();
        if (!extending.add(identity)) {
            throw DiagnosticException.at(base.location(), "descriptors extend each other in a circle");
        }
        try {
            return descriptor.inheriting(find(base, descriptor));
        } finally {
            extending.remove(identity);
        }
    }

    /** A stock descriptor if the name is one's, and otherwise a file, relative to the descriptor that names it. */
    public Descriptor find(Word name, @Nullable Descriptor from) {
        String text = name.text();
        Path path = pathOf(name);
        boolean bare = path.getParent() == null && !text.endsWith(SUFFIX);
        if (bare && stock != null && Files.isRegularFile(stock.resolve(text + SUFFIX))) {
            return read(stock.resolve(text + SUFFIX));
        }
        Path file = from == null ? path : from.file().resolveSibling(path);
        if (!Files.exists(file)) {
            wanted.add(file);
            throw DiagnosticException.at(
                    name.location(),
                    bare
                            ? "no stock descriptor or file is named '" + text + "'" + Hints.choices(text, stockNames())
                            : "the descriptor '" + file + "' does not exist");
        }
        return read(file);
    }

    private static Path pathOf(Word name) {
        try {
            return Path.of(name.text());
        } catch (InvalidPathException e) {
            throw DiagnosticException.at(name.location(), "not a path: " + e.getReason());
        }
    }
}
