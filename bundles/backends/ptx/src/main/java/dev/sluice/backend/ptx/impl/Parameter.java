package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/**
 * A parameter or result in PTX's calling convention: a number or pointer as such, and anything else as bytes.
 *
 * @param inKernel whether the driver fills it; otherwise integers are widened to 32 bits
 */
record Parameter(String name, Type type, boolean inKernel) {
    private boolean isBytes() {
        return !Shapes.isScalar(type) || Shapes.width(type) > 64 || (type instanceof FloatType && type.width() == 16);
    }

    private int slotWidth() {
        return Math.max(inKernel ? 8 : 32, Integer.highestOneBit(2 * Shapes.width(type) - 1));
    }

    private int alignment() {
        return isBytes() ? Math.min(TypeLayout.alignment(type), 128) : slotWidth() / 8;
    }

    String declaration() {
        if (isBytes()) {
            return ".param .align " + alignment() + " .b8 " + name + "[" + Math.max(1, Shapes.size(type)) + "]";
        }
        String kind = !inKernel ? ".b" : type instanceof FloatType ? ".f" : ".u";
        return ".param " + kind + slotWidth() + " " + name;
    }

    private Operand.Pointer place() {
        return new Operand.Pointer(new Operand.Name(name), 0, Space.PARAMETER, false);
    }

    Operand read(Frame frame) {
        return frame.accesses.load(type, place(), alignment(), "");
    }

    void write(Frame frame, Operand value) {
        if (type instanceof IntegerType && !isBytes()) {
            Operand widened = frame.integers.resize(value, type.width(), slotWidth(), false);
            frame.accesses.store(IntegerType.of(type.context(), slotWidth()), widened, place(), alignment(), "");
        } else {
            frame.accesses.store(type, value, place(), alignment(), "");
        }
    }
}
