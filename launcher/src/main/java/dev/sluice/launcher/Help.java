package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/** The fixed texts of the command line. */
final class Help {
    private Help() {}

    /** That of the Maven artifacts. */
    static String version() {
        return resource("version.txt").strip();
    }

    static String resource(String name) {
        try (InputStream text = requireNonNull(Help.class.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
