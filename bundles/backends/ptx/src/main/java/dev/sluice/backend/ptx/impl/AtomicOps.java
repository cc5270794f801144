package dev.sluice.backend.ptx.impl;

import static dev.sluice.backend.ptx.impl.Operand.u32;
import static dev.sluice.backend.ptx.impl.Operand.u64;

import dev.sluice.backend.ptx.impl.Floats.Format;
import dev.sluice.backend.ptx.impl.Operand.Pointer;
import dev.sluice.dialect.llvm.AtomicBinOp;
import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.CmpXchgOp;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmAtomicRmwOp;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Atomic updates: one instruction where PTX has it, and otherwise a loop around a compare-and-swap. */
final class AtomicOps {
    private final Frame frame;
    private final Code code;
    private final Integers integers;

    AtomicOps(Frame frame) {
        this.frame = frame;
        code = frame.code;
        integers = frame.integers;
    }

    Operand readModifyWrite(LlvmAtomicRmwOp op) {
        Type type = op.val().type();
        Pointer pointer = frame.pointer(op.ptr());
        int width = checkedWidth(type, op.alignment());
        Operand value = code.plain(frame.get(op.val()));
        MemoryOrder order = MemoryOrder.of(op.ordering(), op.syncscope());
        String instruction = MemoryOrder.isShared(pointer.space()) ? instruction(op.binOp(), type, width) : null;
        if (instruction == null) {
            return update(pointer, type, width, order, old -> combine(op.binOp(), type, old, value));
        }
        Operand given = op.binOp() == AtomicBinOp.SUB
                ? integers.subtract(integers.constant(0, width), value, width)
                : op.binOp() == AtomicBinOp.FADD ? Floats.literal(value) : value;
        return code.compute(value.size(), atom(pointer, order) + instruction, code.memory(pointer), given);
    }

    Operand compareExchange(CmpXchgOp op) {
        Type type = op.val().type();
        Pointer pointer = frame.pointer(op.ptr());
        int width = checkedWidth(type, op.alignment());
        Operand expected = code.plain(frame.get(op.cmp()));
        Operand value = code.plain(frame.get(op.val()));
        MemoryOrder order = MemoryOrder.of(covering(op.successOrdering(), op.failureOrdering()), op.syncscope());
        Operand old = width >= 32 && MemoryOrder.isShared(pointer.space())
                ? code.compute(
                        value.size(), atom(pointer, order) + ".cas.b" + width, code.memory(pointer), expected, value)
                : update(pointer, type, width, order, seen -> code.select(isEqual(seen, expected, width), value, seen));
        return new Operand.Group(List.of(old, isEqual(old, expected, width)));
    }

    /** PTX has one ordering for success and failure. */
    private static AtomicOrdering covering(AtomicOrdering success, AtomicOrdering failure) {
        if (success == AtomicOrdering.RELEASE && failure == AtomicOrdering.ACQUIRE) {
            return AtomicOrdering.ACQ_REL;
        }
        return success.value() > failure.value() ? success : failure;
    }

    private static int checkedWidth(Type type, @Nullable Long alignment) {
        if (Accesses.laneBytes(type, MemoryOps.alignment(alignment, type)) == 0 || !Shapes.isScalar(type)) {
            throw new UnsupportedException("atomics that are misaligned, or not on a scalar of 8, 16, 32 or 64 bits");
        }
        return Shapes.width(type);
    }

    private String atom(Pointer pointer, MemoryOrder order) {
        return "atom" + order.begin(code, ".acq_rel") + pointer.space().suffix;
    }

    private Operand isEqual(Operand a, Operand b, int width) {
        return integers.compare(ICmpPredicate.EQ, a, b, width);
    }

    private @Nullable String instruction(AtomicBinOp operation, Type type, int width) {
        if (operation == AtomicBinOp.FADD) {
            Format format = Format.of(type);
            return format == Format.BF16 && !code.since(90)
                    ? null
                    : (width == 16 ? ".add.noftz" : ".add") + format.suffix;
        }
        String stem =
                switch (operation) {
                    case XCHG -> ".exch.b";
                    case ADD, SUB -> ".add.u";
                    case AND -> ".and.b";
                    case OR -> ".or.b";
                    case XOR -> ".xor.b";
                    case MAX -> ".max.s";
                    case MIN -> ".min.s";
                    case UMAX -> ".max.u";
                    case UMIN -> ".min.u";
                    default -> null;
                };
        return stem == null || width < 32 ? null : stem + width;
    }

    private Operand combine(AtomicBinOp operation, Type type, Operand old, Operand value) {
        int width = Shapes.width(type);
        Floats floats = frame.floats;
        return switch (operation) {
            case XCHG -> value;
            case ADD -> integers.add(old, value, width);
            case SUB -> integers.subtract(old, value, width);
            case AND -> integers.logic("and", old, value);
            case NAND -> integers.logic("xor", integers.logic("and", old, value), integers.constant(-1, width));
            case OR -> integers.logic("or", old, value);
            case XOR -> integers.logic("xor", old, value);
            case MAX -> integers.extreme(ICmpPredicate.SGT, old, value, width);
            case MIN -> integers.extreme(ICmpPredicate.SLT, old, value, width);
            case UMAX -> integers.extreme(ICmpPredicate.UGT, old, value, width);
            case UMIN -> integers.extreme(ICmpPredicate.ULT, old, value, width);
            case FADD -> floats.arithmetic("add", false, Format.of(type), old, value);
            case FSUB -> floats.arithmetic("sub", false, Format.of(type), old, value);
            case FMAX -> floats.extreme("max", false, Format.of(type), old, value);
            case FMIN -> floats.extreme("min", false, Format.of(type), old, value);
            case FMAXIMUM -> floats.extreme("max", true, Format.of(type), old, value);
            case FMINIMUM -> floats.extreme("min", true, Format.of(type), old, value);
            case UINC_WRAP, UDEC_WRAP, USUB_COND, USUB_SAT ->
                throw new UnsupportedException("the atomic operation " + operation.keyword());
        };
    }

    /** Replaces the value at a pointer with what {@code change} makes of it, and returns the old one. */
    private Operand update(Pointer pointer, Type type, int width, MemoryOrder order, UnaryOperator<Operand> change) {
        if (!MemoryOrder.isShared(pointer.space())) {
            Operand old = frame.accesses.load(type, pointer, width / 8, "");
            frame.accesses.store(type, change.apply(old), pointer, width / 8, "");
            return old;
        }
        // A narrow value is swapped with the aligned word around it.
        int wordWidth = Math.max(32, width);
        Operand address = code.addressInSpace(pointer);
        Operand shift = u32(0);
        if (width < 32) {
            shift = integers.shiftLeft(
                    integers.logic("and", integers.resize(address, 64, 32, false), u32(3)), u32(3), 32);
            address = integers.logic("and", address, u64(-4));
        }
        Operand word = code.memory(new Pointer(address, 0, pointer.space(), pointer.generic()));
        String swap = atom(pointer, order) + ".cas.b" + wordWidth;
        RegisterClass size = RegisterClass.word(wordWidth);
        Operand expected = code.compute(size, "ld.relaxed.sys" + pointer.space().suffix + ".b" + wordWidth, word);
        Operand.Name again = code.newLabel();
        code.place(again);
        Operand oldBits =
                width < 32 ? integers.wrap(integers.shiftRight(expected, shift, 32), width) : code.copy(expected);
        Operand old = type instanceof FloatType ? frame.floats.fromBits(oldBits, width) : oldBits;
        Operand difference = integers.logic("xor", oldBits, frame.floats.bitsOf(change.apply(old)));
        Operand desired = integers.logic("xor", expected, integers.shiftLeft(difference, shift, wordWidth));
        Operand found = code.compute(size, swap, word, expected, desired);
        Operand swapped = isEqual(found, expected, wordWidth);
        code.move(expected, found);
        code.jumpIf(swapped, false, again);
        return old;
    }
}
