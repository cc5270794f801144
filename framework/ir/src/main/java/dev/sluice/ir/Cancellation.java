package dev.sluice.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * A request that some work stop, which any thread may make. The work runs on threads from {@link #newThread}, and calls
 * {@link #check} now and then. An interrupt would not do: it can break the loading of a class for good.
 */
public final class Cancellation {
    private final List<Runnable> listeners = new ArrayList<>(0);
    private volatile boolean cancelled;

    private static final class Governed extends Thread {
        final Cancellation cancellation;

        Governed(Cancellation cancellation, String name, Runnable work) {
            super(null, work, name, Workers.STACK_BYTES);
            this.cancellation = cancellation;
        }
    }

    /** The one that governs this thread. On other threads it is a new one, which nobody else can cancel. */
    public static Cancellation current() {
        return Thread.currentThread() instanceof Governed thread ? thread.cancellation : new Cancellation();
    }

    /**
     * Stops this thread's work if that is asked for. It is cheap enough to call for each operation, and any loop that
     * may run long should.
     *
     * @throws CancellationException if the work is cancelled
     */
    public static void check() {
        if (Thread.currentThread() instanceof Governed thread && thread.cancellation.cancelled) {
            throw new CancellationException();
        }
    }

    /** A thread that this governs, with a stack that holds the deepest IR. It is not started. */
    public Thread newThread(String name, Runnable work) {
        return new Governed(this, name, work);
    }

    /** Asks the work to stop, and does not wait for it. This cannot be undone. */
    public void cancel() {
        List<Runnable> toTell;
        synchronized (listeners) {
            cancelled = true;
            toTell = List.copyOf(listeners);
            listeners.clear();
        }
        toTell.forEach(Runnable::run);
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Has an action run once on cancellation, or now if that is past. It suits work that waits, and so cannot check. */
    public void addListener(Runnable action) {
        synchronized (listeners) {
            if (!cancelled) {
                listeners.add(action);
                return;
            }
        }
        action.run();
    }

    public void removeListener(Runnable action) {
        synchronized (listeners) {
            listeners.remove(action);
        }
    }
}
