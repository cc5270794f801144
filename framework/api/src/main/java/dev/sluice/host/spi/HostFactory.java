package dev.sluice.host.spi;

import dev.sluice.host.Sluice;

/** What the implementation offers to the API. */
public interface HostFactory {
    /** @param afterClose to be run when the host has stopped */
    Sluice start(HostSettings settings, Runnable afterClose);
}
