package dev.sluice.backend.ptx.impl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * What an SSA value has become. An integer of up to 64 bits is always zero-extended in its register, and {@code i1} is a
 * predicate.
 */
sealed interface Operand {
    record Register(RegisterClass size, int number) implements Operand {}

    /** The bits of a 32-bit or 64-bit constant. */
    record Immediate(RegisterClass size, long bits) implements Operand {
        public Immediate {
            bits = size == RegisterClass.B64 ? bits : bits & 0xFFFF_FFFFL;
        }
    }

    /** A constant where a floating-point instruction reads it, which needs another spelling. */
    record FloatLiteral(Immediate value) implements Operand {}

    /** A symbol, a label or a special register. */
    record Name(String text) implements Operand {}

    /** The lanes of a vector, the parts of an aggregate, or the 64-bit limbs of a wide integer, lowest first. */
    record Group(List<Operand> parts) implements Operand {}

    /**
     * A pointer that is not computed until it has to be, so that an access can name its space and offset.
     *
     * @param base an address within {@code space}
     * @param generic whether the pointer's type is generic, so that its value is that address converted
     */
    record Pointer(Operand base, long offset, Space space, boolean generic) implements Operand {
        Pointer plus(long bytes) {
            return new Pointer(base, offset + bytes, space, generic);
        }
    }

    /** {@code [base+offset]}. */
    record Memory(Operand base, int offset) implements Operand {}

    /** The register class of a register, a constant or a pointer. */
    default RegisterClass size() {
        return RegisterClass.B64;
    }

    default List<Operand> parts() {
        return List.of(this);
    }

    default Operand part(int index) {
        return parts().get(index);
    }

    static Immediate u32(long value) {
        return new Immediate(RegisterClass.B32, value);
    }

    static Immediate u64(long value) {
        return new Immediate(RegisterClass.B64, value);
    }

    static Group group(int count, IntFunction<Operand> part) {
        List<Operand> parts = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            parts.add(part.apply(i));
        }
        return new Group(parts);
    }
}
