package dev.sluice.host.spi;

import dev.sluice.host.Sluice;

/** What the implementation offers to the API. */
public interface HostFactory {
    /** Starts a host, which runs {@code afterClose} once it has stopped. */
    Sluice start(HostSettings settings, Runnable afterClose);
}
