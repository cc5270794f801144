package dev.sluice.launcher;

import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.Context;
import dev.sluice.ir.diagnostic.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The text of a file, or of standard input where the operand is {@code -}. */
final class Input {
    static final String STANDARD = "-";

    private final String name;
    private final byte[] text;

    private Input(String name, byte[] text) {
        this.name = name;
        this.text = text;
    }

    static Input read(String operand, Console console) {
        Path path = Arguments.path(operand);
        try {
            return operand.equals(STANDARD)
                    ? new Input("<stdin>", console.in().readAllBytes())
                    : new Input(operand, Files.readAllBytes(path));
        } catch (IOException e) {
            throw HostErrors.cannot("read", path, e);
        }
    }

    Source addTo(Context context) {
        return context.addSource(name, text);
    }
}
