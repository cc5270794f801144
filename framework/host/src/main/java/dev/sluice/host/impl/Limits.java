package dev.sluice.host.impl;

import dev.sluice.ir.Cancellation;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What may stop a run early. */
record Limits(@Nullable Duration time, @Nullable Cancellation cancellation) {
    static final Limits NONE = new Limits(null, null);
}
