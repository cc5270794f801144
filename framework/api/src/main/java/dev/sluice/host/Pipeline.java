package dev.sluice.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Cancellation;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.text.IrText;
import dev.sluice.transform.pass.PassPipeline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor with values for its parameters. It is immutable, and any number of threads may run it at once. It is
 * checked whole before its first run, and again after each swap of bundles.
 *
 * <p>A run takes place on threads of its own, which have ended when it returns, so deep IR cannot overflow the caller's
 * stack. It throws a {@link CancellationException} if it is cancelled, its time is up, or the caller is interrupted.
 */
public interface Pipeline {
    /** With no default it must be given. With no values it may be anything. */
    record Parameter(String name, @Nullable String defaultValue, String description, List<String> values) {}

    String description();

    Path file();

    /** The descriptor's file, and those that it has included so far. */
    Set<Path> files();

    List<Parameter> parameters();

    /** This pipeline with a value for a parameter. */
    Pipeline with(String parameter, String value);

    /** As {@link #with}, for a value from {@code --set}: if it is wrong, the diagnostic quotes the command line. */
    Pipeline withFromCommandLine(String parameter, String value);

    /** This pipeline with a limit on the time that each run takes. */
    Pipeline within(Duration limit);

    /** This pipeline with a way to stop its runs from another thread. */
    Pipeline cancelledBy(Cancellation cancellation);

    /** The passes that a run applies. This checks all that a run checks, and installs the bundles of those passes. */
    PassPipeline passes();

    /** As {@link #passes}, but checks the options and anchors in the branches that are not taken too. */
    PassPipeline checkAllBranches();

    /** A context with the dialects of the bundles that this pipeline pins. */
    Context newContext();

    /** Parses and verifies text, which diagnostics call {@code name}, into a module of a new context. */
    Operation parse(String name, String text);

    Result run(Path input);

    /** Runs on UTF-8 text, which diagnostics call {@code name}. */
    Result run(String name, byte[] text);

    default Result run(String name, String text) {
        return run(name, text.getBytes(UTF_8));
    }

    /**
     * Verifies a module and runs on it, changing it in place; a run that fails or is stopped may leave it half changed.
     * If its context has other bundles than this pipeline, as after a swap, the run is on a copy that has this
     * pipeline's, which the result holds.
     */
    Result run(Operation module);

    /** The text of an operation. Unlike {@link IrText}, this does not use the caller's stack. */
    String print(Operation op);
}
