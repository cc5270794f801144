package dev.sluice.launcher;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.host.Swap;
import dev.sluice.host.support.FileStamp;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.pass.PassCrashException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code pipeline watch}: as {@code run}, and again whenever an input, a descriptor or a plugin changes. */
final class WatchCommand implements Command {
    /** Polling sees an editor's rename or a build's new jar alike, on any file system. */
    private static final long POLL_MILLIS = 100;

    // What the last run read, as it was just before.
    private final Map<Path, FileStamp> watched = new LinkedHashMap<>();

    @Override
    public List<String> flagsWithValues() {
        return new RunCommand().flagsWithValues();
    }

    /** Goes on until the process or this thread is interrupted. */
    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        RunJob job = new RunJob(arguments);
        if (job.inputs().contains(Input.STANDARD)) {
            throw new UsageException("standard input cannot be watched; give a file");
        }
        try {
            while (true) {
                boolean succeeded = runOnce(job, sluice, console);
                console.err().print("watch: " + (succeeded ? "done" : "failed") + "; waiting for changes\n");
                awaitChange(sluice, console);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private boolean runOnce(RunJob job, Sluice sluice, Console console) {
        watched.clear();
        job.inputs().forEach(input -> watch(Arguments.path(input)));
        watch(Arguments.path(job.descriptor()));
        try {
            Pipeline pipeline = job.pipeline(sluice);
            try {
                pipeline.passes();
            } finally {
                pipeline.files().forEach(this::watch);
            }
            return job.run(pipeline, console);
        } catch (DiagnosticException failure) {
            console.report(failure.diagnostics());
        } catch (PassCrashException bug) {
            // The author of the plugin is about to fix it.
            bug.printStackTrace(console.err());
        }
        return false;
    }

    private void watch(Path file) {
        watched.putIfAbsent(file, FileStamp.of(file));
    }

    private void awaitChange(Sluice sluice, Console console) throws InterruptedException {
        List<String> news = new ArrayList<>();
        while (news.isEmpty()) {
            Thread.sleep(POLL_MILLIS);
            watched.forEach((file, stamp) -> {
                if (!FileStamp.of(file).equals(stamp)) {
                    news.add(file + " changed");
                }
            });
            try {
                Swap swap = sluice.reloadPlugins();
                if (!swap.isEmpty()) {
                    news.add(swap.toString());
                }
            } catch (DiagnosticException refused) {
                console.report(refused.diagnostics());
                console.err().print("watch: keeping the bundles as they were\n");
            }
        }
        console.err().print("watch: " + String.join("; ", news) + "\n");
    }
}
