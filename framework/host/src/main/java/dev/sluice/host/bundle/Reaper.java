package dev.sluice.host.bundle;

import static java.util.Objects.requireNonNull;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Cleans up after objects that nothing refers to any more. Unlike the JDK's cleaner, it has no thread of its own. */
final class Reaper {
    private final ReferenceQueue<Object> unreachable = new ReferenceQueue<>();
    private final Map<Reference<?>, Runnable> actions = new ConcurrentHashMap<>();

    /** The action must not refer to the object. */
    void onceUnreachable(Object watched, Runnable action) {
        actions.put(new PhantomReference<>(watched, unreachable), action);
    }

    void reap() {
        for (Reference<?> gone = unreachable.poll(); gone != null; gone = unreachable.poll()) {
            requireNonNull(actions.remove(gone)).run();
        }
    }
}
