package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.Sluice;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the command lines in a file, one a line, so that the JVM can archive the classes that they load. Their output and
 * their failures do not matter.
 */
public final class Training {
    private Training() {}

    public static void main(String[] arguments) throws IOException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Console console = new Console(InputStream.nullInputStream(), nowhere, new PrintStream(nowhere, false, UTF_8));
        Sluice sluice = Sluice.builder().start();
        for (String line : Files.readAllLines(Path.of(arguments[0]))) {
            if (!line.startsWith("#")) {
                CommandLine.run(List.of(line.split(" ", -1)), console, plugins -> sluice);
            }
        }
        sluice.close();
    }
}
