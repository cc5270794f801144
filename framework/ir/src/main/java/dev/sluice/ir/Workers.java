package dev.sluice.ir;

import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs independent tasks in parallel with the outcome of running them in order. Threads live only as long as one call,
 * so there is nothing to close and no thread that could pin a retired bundle's classes.
 */
public final class Workers {
    /** Enough for the deepest nesting that the parser accepts. Only the part in use takes memory. */
    public static final long STACK_BYTES = 256L << 20;

    private final int threads;
    private final AtomicInteger spare;

    public Workers(int threads) {
        this.threads = threads;
        this.spare = new AtomicInteger(threads - 1);
    }

    public static Workers forAllCores() {
        return new Workers(Runtime.getRuntime().availableProcessors());
    }

    public int threads() {
        return threads;
    }

    /**
     * Runs {@code task} for each index below {@code count}, on this thread and on any spare ones. Every task runs, even
     * if some fail; their diagnostics are then thrown together, in index order.
     */
    public void forEach(int count, IntConsumer task) {
        Batch batch = new Batch(count, task);
        List<Thread> helpers = new ArrayList<>(0);
        try {
            while (helpers.size() + 1 < count && takeSpare()) {
                Thread helper = Cancellation.current().newThread("sluice-worker", batch);
                helpers.add(helper);
                helper.start();
            }
            batch.run();
        } finally {
            joinAll(helpers);
            spare.addAndGet(helpers.size());
        }
        batch.throwFailures();
    }

    private boolean takeSpare() {
        for (int left = spare.get(); left > 0; left = spare.get()) {
            if (spare.compareAndSet(left, left - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Waits for threads to end. They work on the caller's IR, so not even an interrupt may leave them behind. */
    public static void joinAll(List<Thread> helpers) {
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Batch implements Runnable {
        private final IntConsumer task;
        private final @Nullable Throwable[] failures;
        private final AtomicInteger next = new AtomicInteger();

        Batch(int count, IntConsumer task) {
            this.task = task;
            this.failures = new Throwable[count];
        }

        @Override
        public void run() {
            for (int i = next.getAndIncrement(); i < failures.length; i = next.getAndIncrement()) {
                try {
                    Cancellation.check();
                    task.accept(i);
                } catch (RuntimeException | Error failure) {
                    failures[i] = failure;
                }
            }
        }

        void throwFailures() {
            List<Diagnostic> diagnostics = new ArrayList<>(0);
            for (Throwable failure : failures) {
                if (failure instanceof DiagnosticException reported) {
                    diagnostics.addAll(reported.diagnostics());
                } else if (failure instanceof RuntimeException bug) {
                    throw bug;
                } else if (failure instanceof Error error) {
                    throw error;
                }
            }
            if (!diagnostics.isEmpty()) {
                throw new DiagnosticException(diagnostics);
            }
        }
    }
}
