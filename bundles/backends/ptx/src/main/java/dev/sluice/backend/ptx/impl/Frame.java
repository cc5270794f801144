package dev.sluice.backend.ptx.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.HashMap;
import java.util.Map;

/** What the writers of one function share: its code, the arithmetic to write it with, and what each value has become. */
final class Frame {
    final SymbolNames symbols;
    final Code code;
    final Shapes shapes;
    final Integers integers;
    final Floats floats;
    final BitStrings bits;
    final Accesses accesses;

    private final Map<Value, Operand> values = new HashMap<>(256);

    Frame(NvidiaChip chip, SymbolNames symbols) {
        this.symbols = symbols;
        code = new Code(chip);
        shapes = new Shapes(code);
        integers = new Integers(code);
        floats = new Floats(code, integers);
        bits = new BitStrings(code, integers, floats);
        accesses = new Accesses(code, integers, bits);
    }

    void define(Value value, Operand operand) {
        values.put(value, operand);
    }

    Operand get(Value value) {
        return requireNonNull(values.get(value));
    }

    Operand operand(Operation op, int index) {
        return get(op.operand(index));
    }

    /** A scalar pointer, with its space: the one that it is known to be in, or else its type's. */
    Operand.Pointer pointer(Value value) {
        return pointer(get(value), value.type());
    }

    static Operand.Pointer pointer(Operand operand, Type type) {
        if (operand instanceof Operand.Pointer known) {
            return known;
        }
        Space space = Space.of(type);
        return new Operand.Pointer(operand, 0, space, space == Space.GENERIC);
    }
}
