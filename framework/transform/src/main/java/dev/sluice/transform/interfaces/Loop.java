package dev.sluice.transform.interfaces;

import dev.sluice.ir.OpInterface;

/** Marks an operation that may run its regions many times, and whose regions may use any value from outside. */
public final class Loop implements OpInterface {}
