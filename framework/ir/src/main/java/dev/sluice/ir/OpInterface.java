package dev.sluice.ir;

/**
 * Marks behaviour that passes ask for without knowing the operation. An implementation is stateless, serves a kind, and
 * takes the operation as the first argument of each method. See {@link Operation#as}.
 */
public interface OpInterface {}
