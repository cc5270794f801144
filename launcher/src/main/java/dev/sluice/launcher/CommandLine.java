package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.Sluice;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.pass.PassCrashException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one command line in this process, and turns every way that it can fail into a message and an exit code. */
public final class CommandLine {
    static final int SUCCESS = 0;
    static final int BAD_INPUT = 1;
    static final int BAD_USAGE = 2;
    static final int CRASH = 70;

    private final Console console;
    private final Function<Path[], Sluice> hosts;
    private @Nullable Sluice sluice;

    private CommandLine(Console console, Function<Path[], Sluice> hosts) {
        this.console = console;
        this.hosts = hosts;
    }

    /**
     * Returns the exit code.
     *
     * @param hosts gives a host with the plugins that the command line names; the caller closes it
     */
    public static int run(List<String> arguments, Console console, Function<Path[], Sluice> hosts) {
        return new CommandLine(console, hosts).run(arguments);
    }

    private int run(List<String> arguments) {
        try {
            return dispatch(arguments);
        } catch (UsageException e) {
            console.err().print("error: " + e.getMessage() + "\nSee 'pipeline --help'.\n");
            return BAD_USAGE;
        } catch (DiagnosticException e) {
            console.report(e.diagnostics());
        } catch (UncheckedIOException e) {
            console.err()
                    .print("error: cannot write the output: "
                            + requireNonNull(e.getCause()).getMessage() + "\n");
        } catch (OutOfMemoryError e) {
            console.err()
                    .print("error: out of memory (" + e.getMessage() + ") with a heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MiB; allow more, as in SLUICE_JAVA_OPTS=-Xmx16g\n");
        } catch (RuntimeException | Error bug) {
            console.err().print("error: this is a bug in " + culprit(bug) + "\n");
            bug.printStackTrace(console.err());
            return CRASH;
        }
        return BAD_INPUT;
    }

    private int dispatch(List<String> words) {
        if (words.isEmpty()) {
            throw new UsageException("expected a command: " + String.join(", ", Command.NAMES));
        }
        String name = words.get(0);
        if (name.equals("--version") || name.equals("-version")) {
            console.print("Sluice " + Help.version() + " (MLIR 22 text and semantics)\n");
            return SUCCESS;
        }
        if (name.equals("help") || !Collections.disjoint(words, List.of("--help", "-help", "-h"))) {
            console.print(Help.resource("help.txt"));
            return SUCCESS;
        }
        Command command = Command.named(name);
        Arguments arguments = new Arguments(words.subList(1, words.size()), command.flagsWithValues());
        Sluice host = hosts.apply(
                arguments.values("plugin").stream().map(Arguments::path).toArray(Path[]::new));
        sluice = host;
        return command.run(arguments, host, console) ? SUCCESS : BAD_INPUT;
    }

    private String culprit(Throwable bug) {
        Optional<String> bundle = sluice == null ? Optional.empty() : sluice.bundleAtFault(bug);
        if (bundle.isEmpty() && bug instanceof PassCrashException crash) {
            bundle = Optional.of(crash.bundle());
        }
        return bundle.map(name -> "the bundle " + name).orElse("Sluice");
    }
}
