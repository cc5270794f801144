package dev.sluice.ir.definition;

/** How many operands, results, regions or successors a declared group holds. */
public enum Arity {
    ONE,
    OPTIONAL,
    VARIADIC
}
