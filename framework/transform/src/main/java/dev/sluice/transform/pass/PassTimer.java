package dev.sluice.transform.pass;

import dev.sluice.ir.Operation;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;

/** Adds up the time of each pass, over all operations and threads. Its {@code toString} is the report. */
public final class PassTimer implements Instrumentation {
    private final Map<ScheduledPass, LongAdder> passes = new LinkedHashMap<>();
    private final LongAdder verification = new LongAdder();

    public PassTimer(PassPipeline pipeline) {
        register(pipeline);
    }

    private void register(PassPipeline pipeline) {
        for (Stage stage : pipeline.stages()) {
            if (stage instanceof PassPipeline nested) {
                register(nested);
            } else if (stage instanceof Fork fork) {
                fork.branches().forEach(this::register);
            } else if (stage instanceof ScheduledPass pass) {
                passes.put(pass, new LongAdder());
            }
        }
    }

    @Override
    public void after(ScheduledPass pass, Operation op, boolean changed, long nanos) {
        Objects.requireNonNull(passes.get(pass), "the timer is another pipeline's")
                .add(nanos);
    }

    @Override
    public void verified(ScheduledPass pass, Operation op, long nanos) {
        verification.add(nanos);
    }

    @Override
    public String toString() {
        long total = verification.sum();
        for (LongAdder time : passes.values()) {
            total += time.sum();
        }
        StringBuilder report = new StringBuilder("Time in passes, summed over threads:\n");
        for (Map.Entry<ScheduledPass, LongAdder> pass : passes.entrySet()) {
            report.append(line(pass.getKey().name(), pass.getValue().sum(), total));
        }
        return report + line("(verification)", verification.sum(), total) + line("(total)", total, total);
    }

    private static String line(String name, long nanos, long total) {
        return String.format(
                Locale.ROOT, "%10.4f s %5.1f%%  %s\n", nanos / 1e9, 100.0 * nanos / Math.max(1, total), name);
    }
}
