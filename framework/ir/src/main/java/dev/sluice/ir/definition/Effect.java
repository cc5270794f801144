package dev.sluice.ir.definition;

/**
 * One thing that an operation does to memory.
 *
 * @param operandGroup the operands that say which memory, or -1 if it could be any; an allocation is of the result
 */
public record Effect(Kind kind, int operandGroup) {
    public enum Kind {
        READ,
        WRITE,
        ALLOCATE,
        FREE
    }
}
