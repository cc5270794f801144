package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.host.Sluice;
import dev.sluice.ir.Workers;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** The process around {@link CommandLine}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Runnable command = () -> {
            Console console = new Console(
                    System.in,
                    new FileOutputStream(FileDescriptor.out),
                    new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
            System.exit(CommandLine.run(List.of(arguments), console, plugins -> startHost(plugins, console)));
        };
        new Thread(null, command, "sluice", Workers.STACK_BYTES).start();
    }

    private static Sluice startHost(Path[] plugins, Console console) {
        Sluice sluice = Sluice.builder().plugins(plugins).start();
        // As a hook, this also deletes the host's files when the user interrupts a run.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            // An interrupted run fails once its bundles are gone, which is no news.
            console.err().close();
            sluice.close();
        }));
        return sluice;
    }
}
