package dev.sluice.host.descriptor;

import dev.sluice.ir.attribute.Location;

/** A name or value, with the place where it was written. */
public record Word(String text, Location location) {}
