package dev.sluice.host.impl;

import dev.sluice.ir.Cancellation;
import dev.sluice.ir.Workers;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does work on a thread of its own, with a deep stack, while the caller watches the clock. No thread outlives a call. */
final class Runner {
    /** A pass that never checks for cancellation must not keep the process from ending. */
    private static final Duration PATIENCE_ON_CLOSE = Duration.ofSeconds(2);

    private final Cancellation closed = new Cancellation();
    private final Set<Thread> running = ConcurrentHashMap.newKeySet();

    private static final class Job<T> implements Runnable {
        private final Supplier<T> work;
        private @Nullable T result;
        private @Nullable Throwable failure;

        Job(Supplier<T> work) {
            this.work = work;
        }

        @Override
        public void run() {
            try {
                Cancellation.check();
                result = work.get();
            } catch (Throwable thrown) {
                failure = thrown;
            }
        }

        T outcome() {
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw new IllegalStateException(failure);
            }
            return Objects.requireNonNull(result);
        }
    }

    <T> T run(Supplier<T> work) {
        return run(Limits.NONE, work);
    }

    <T> T run(Limits limits, Supplier<T> work) {
        if (closed.isCancelled()) {
            throw new IllegalStateException("the host is closed");
        }
        Cancellation stop = new Cancellation();
        Runnable forward = stop::cancel;
        // The last is that of another run, if one of its passes is the caller.
        List<Cancellation> causes =
                List.of(closed, Objects.requireNonNullElse(limits.cancellation(), closed), Cancellation.current());
        Job<T> job = new Job<>(work);
        Thread thread = stop.newThread("sluice-run", job);
        running.add(thread);
        try {
            for (Cancellation cause : causes) {
                cause.addListener(forward);
            }
            thread.start();
            await(thread, limits.time(), stop);
        } finally {
            running.remove(thread);
            for (Cancellation cause : causes) {
                cause.removeListener(forward);
            }
        }
        if (stop.isCancelled()) {
            throw new CancellationException(closed.isCancelled() ? "the host was closed" : "the run was cancelled");
        }
        return job.outcome();
    }

    private static void await(Thread thread, @Nullable Duration limit, Cancellation stop) {
        try {
            TimeUnit.NANOSECONDS.timedJoin(
                    thread, limit == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(limit));
            if (thread.isAlive() && limit != null) {
                throw new CancellationException("the run took more than its " + limit.toMillis() + " ms");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the caller of the run was interrupted");
        } finally {
            if (thread.isAlive()) {
                stop.cancel();
                Workers.joinAll(List.of(thread));
            }
        }
    }

    /** Refuses further work, and cancels what is under way. */
    void close() {
        closed.cancel();
        long end = System.nanoTime() + PATIENCE_ON_CLOSE.toNanos();
        try {
            for (Thread thread : running) {
                TimeUnit.NANOSECONDS.timedJoin(thread, end - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
