package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.nvvm.NvidiaChip;
import org.jspecify.annotations.Nullable;

/** The instructions of one function, and the registers and labels that they use. */
final class Code {
    private final NvidiaChip chip;
    private final StringBuilder declarations = new StringBuilder();
    private final StringBuilder text = new StringBuilder(4096);
    private final int[] registerCounts = new int[RegisterClass.values().length];
    private int names;

    Code(NvidiaChip chip) {
        this.chip = chip;
    }

    /** Whether the chip is at least {@code sm_VERSION}. */
    boolean since(int version) {
        return chip.version() >= version;
    }

    Operand register(RegisterClass size) {
        return new Operand.Register(size, registerCounts[size.ordinal()]++);
    }

    /** A name that is new in this function. No symbol's name begins with a dollar sign and a letter. */
    Operand.Name newName(String stem) {
        return new Operand.Name("$" + stem + names++);
    }

    Operand.Name newLabel() {
        return newName("L");
    }

    void place(Operand.Name label) {
        text.append(label.text()).append(":\n");
    }

    /** A line of the body that is no instruction. */
    void line(String line) {
        text.append('\t').append(line).append('\n');
    }

    void declare(String declaration) {
        declarations.append('\t').append(declaration).append(";\n");
    }

    /** Writes an instruction whose result is a new register. */
    Operand compute(RegisterClass size, String opcode, Operand... sources) {
        resolvePointers(sources);
        Operand result = register(size);
        write(opcode, result, sources);
        return result;
    }

    void emit(String opcode, Operand... operands) {
        resolvePointers(operands);
        write(opcode, null, operands);
    }

    void jump(Operand.Name label) {
        emit("bra", label);
    }

    void jumpIf(Operand predicate, boolean holds, Operand.Name label) {
        text.append(holds ? "\t@" : "\t@!");
        append(predicate);
        text.append(" bra ").append(label.text()).append(";\n");
    }

    /** Copies each register of a value. */
    void move(Operand target, Operand source) {
        if (target instanceof Operand.Group group) {
            for (int i = 0; i < group.parts().size(); i++) {
                move(group.part(i), source.part(i));
            }
        } else if (target != source) {
            emit("mov." + target.size().type, target, source);
        }
    }

    /** New registers that hold a value, and so may be assigned to. */
    Operand copy(Operand source) {
        if (source instanceof Operand.Group group) {
            return Operand.group(group.parts().size(), i -> copy(group.part(i)));
        }
        return compute(source.size(), "mov." + source.size().type, source);
    }

    Operand select(Operand condition, Operand then, Operand otherwise) {
        if (then instanceof Operand.Group group) {
            return Operand.group(group.parts().size(), i -> select(condition, group.part(i), otherwise.part(i)));
        }
        if (then.size() == RegisterClass.PREDICATE) {
            return or(and(condition, then), and(not(condition), otherwise));
        }
        return compute(then.size(), "selp." + then.size().type, then, otherwise, condition);
    }

    Operand truth(boolean value) {
        return compute(RegisterClass.PREDICATE, "mov.pred", Operand.u32(value ? 1 : 0));
    }

    Operand test(String opcode, Operand a, Operand b) {
        return compute(RegisterClass.PREDICATE, opcode, a, b);
    }

    Operand and(Operand a, Operand b) {
        return test("and.pred", a, b);
    }

    Operand or(Operand a, Operand b) {
        return test("or.pred", a, b);
    }

    Operand not(Operand predicate) {
        return compute(RegisterClass.PREDICATE, "not.pred", predicate);
    }

    /** A pointer's value, as a register or a constant; any other operand as it is. */
    Operand plain(Operand operand) {
        if (!(operand instanceof Operand.Pointer pointer)) {
            return operand;
        }
        Operand address = addressInSpace(pointer);
        return pointer.generic() && pointer.space() != Space.GENERIC
                ? compute(RegisterClass.B64, "cvta" + pointer.space().suffix + ".u64", address)
                : address;
    }

    Operand addressInSpace(Operand.Pointer pointer) {
        return pointer.offset() == 0
                ? pointer.base()
                : compute(RegisterClass.B64, "add.s64", pointer.base(), Operand.u64(pointer.offset()));
    }

    /** The operand of an access. PTX allows only a 32-bit offset, and no constant base outside local memory. */
    Operand.Memory memory(Operand.Pointer pointer) {
        boolean fits = pointer.offset() == (int) pointer.offset();
        Operand base = fits ? pointer.base() : addressInSpace(pointer);
        return new Operand.Memory(
                base instanceof Operand.Immediate ? copy(base) : base, fits ? (int) pointer.offset() : 0);
    }

    private void resolvePointers(Operand[] operands) {
        for (int i = 0; i < operands.length; i++) {
            operands[i] = plain(operands[i]);
        }
    }

    private void write(String opcode, @Nullable Operand result, Operand[] operands) {
        text.append('\t').append(opcode);
        if (result != null) {
            text.append(' ');
            append(result);
        }
        for (int i = 0; i < operands.length; i++) {
            text.append(i > 0 || result != null ? ", " : " ");
            append(operands[i]);
        }
        text.append(";\n");
    }

    private void append(Operand operand) {
        if (operand instanceof Operand.Register register) {
            text.append(register.size().prefix).append(register.number());
        } else if (operand instanceof Operand.Immediate constant) {
            text.append(constant.size() == RegisterClass.B64 ? constant.bits() : (int) constant.bits());
        } else if (operand instanceof Operand.FloatLiteral literal) {
            boolean isDouble = literal.value().size() == RegisterClass.B64;
            text.append(isDouble ? "0d" : "0f");
            for (int shift = isDouble ? 60 : 28; shift >= 0; shift -= 4) {
                text.append("0123456789ABCDEF".charAt((int) (literal.value().bits() >>> shift) & 15));
            }
        } else if (operand instanceof Operand.Memory memory) {
            text.append('[');
            append(memory.base());
            (memory.offset() == 0 ? text : text.append('+').append(memory.offset())).append(']');
        } else if (operand instanceof Operand.Group group) {
            for (int i = 0; i < group.parts().size(); i++) {
                text.append(i == 0 ? "{" : ", ");
                append(group.part(i));
            }
            text.append('}');
        } else {
            text.append(((Operand.Name) operand).text());
        }
    }

    /** Two results that one instruction gives, as in {@code %r1|%p1}. */
    static Operand both(Operand first, Operand second) {
        return new Operand.Name(spell(first) + "|" + spell(second));
    }

    private static String spell(Operand register) {
        return register.size().prefix + ((Operand.Register) register).number();
    }

    /** The function's body, in its braces. */
    void appendTo(StringBuilder out) {
        out.append("{\n");
        for (RegisterClass size : RegisterClass.values()) {
            int count = registerCounts[size.ordinal()];
            if (count > 0) {
                out.append("\t.reg .").append(size.type).append(' ').append(size.prefix);
                out.append('<').append(count).append(">;\n");
            }
        }
        out.append(declarations).append('\n').append(text).append("}\n");
    }
}
