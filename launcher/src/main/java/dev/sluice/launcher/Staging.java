package dev.sluice.launcher;

import dev.sluice.host.support.Scratch;
import java.io.IOException;
import java.nio.file.Path;

/** A hidden folder in which output is written before it is renamed into place. It goes even if the user interrupts. */
final class Staging implements AutoCloseable {
    private final Scratch scratch;
    private final Thread onInterrupt;

    Staging(Path parent) {
        scratch = new Scratch(parent);
        onInterrupt = new Thread(scratch::close);
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    Path folder() throws IOException {
        return scratch.folder();
    }

    @Override
    public void close() {
        scratch.close();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook finds nothing left to do.
        }
    }
}
