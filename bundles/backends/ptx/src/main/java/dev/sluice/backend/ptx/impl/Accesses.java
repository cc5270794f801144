package dev.sluice.backend.ptx.impl;

import dev.sluice.backend.ptx.impl.BitStrings.Piece;
import dev.sluice.backend.ptx.impl.Operand.Pointer;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** Loads and stores of any type, as few as the alignment allows and never wider than it. */
record Accesses(Code code, Integers integers, BitStrings bits) {
    private static final int WIDEST_ACCESS = 16;

    /** {@code qualifier} is empty, or such as {@code .volatile}. */
    Operand load(Type type, Pointer from, long alignment, String qualifier) {
        if (LlvmTypes.isAggregate(type)) {
            return Operand.group(Shapes.partCount(type), i -> {
                long offset = Shapes.offset(type, i);
                return load(Shapes.part(type, i), from.plus(offset), alignmentAt(alignment, offset), qualifier);
            });
        }
        String opcode = "ld" + qualifier + from.space().suffix;
        int bytes = laneBytes(type, alignment);
        if (bytes == 0) {
            return loadPieces(opcode, type, from, alignment);
        }
        Type lane = type.elementOrSelf();
        RegisterClass size =
                lane instanceof FloatType ? RegisterClass.ofFloat(8 * bytes) : RegisterClass.word(8 * bytes);
        Operand.Group lanes = Operand.group(type == lane ? 1 : Shapes.partCount(type), i -> code.register(size));
        inRuns(
                lanes.parts(),
                bytes,
                alignment,
                (run, offset) -> code.emit(opcode + shape(run, bytes), run, code.memory(from.plus(offset))));
        return type == lane ? lanes.part(0) : lanes;
    }

    void store(Type type, Operand value, Pointer to, long alignment, String qualifier) {
        if (LlvmTypes.isAggregate(type)) {
            for (int i = 0; i < value.parts().size(); i++) {
                long offset = Shapes.offset(type, i);
                store(Shapes.part(type, i), value.part(i), to.plus(offset), alignmentAt(alignment, offset), qualifier);
            }
            return;
        }
        String opcode = "st" + qualifier + to.space().suffix;
        int bytes = laneBytes(type, alignment);
        if (bytes == 0) {
            storePieces(opcode, type, value, to, alignment);
            return;
        }
        List<Operand> lanes = new ArrayList<>(value.parts());
        lanes.replaceAll(code::plain);
        inRuns(
                lanes,
                bytes,
                alignment,
                (run, offset) -> code.emit(opcode + shape(run, bytes), code.memory(to.plus(offset)), run));
    }

    /** The size of a scalar, or of a vector's lanes, if each can be one access; else 0. */
    static int laneBytes(Type type, long alignment) {
        int width = Shapes.width(type.elementOrSelf());
        return width >= 8 && width <= 64 && Integer.bitCount(width) == 1 && alignment >= width / 8 ? width / 8 : 0;
    }

    private static long alignmentAt(long alignment, long offset) {
        return Long.lowestOneBit(alignment | offset);
    }

    private static void inRuns(List<Operand> lanes, int bytes, long alignment, ObjLongConsumer<Operand> access) {
        for (int at = 0; at < lanes.size(); ) {
            long allowed = Math.min(WIDEST_ACCESS, alignmentAt(alignment, (long) at * bytes)) / bytes;
            int count = Integer.highestOneBit((int) Math.min(Math.min(4, allowed), lanes.size() - at));
            access.accept(
                    count == 1 ? lanes.get(at) : new Operand.Group(lanes.subList(at, at + count)), (long) at * bytes);
            at += count;
        }
    }

    /** Unsigned, so that a small integer arrives zero-extended. */
    private static String shape(Operand run, int bytes) {
        int count = run.parts().size();
        return (count == 1 ? "" : ".v" + count) + (run.part(0).size().bits > 8 * bytes ? ".u" : ".b") + 8 * bytes;
    }

    private static int pieceBytes(long total, long offset, long alignment) {
        return (int) Long.highestOneBit(Math.min(Math.min(8, total - offset), alignmentAt(alignment, offset)));
    }

    private Operand loadPieces(String opcode, Type type, Pointer from, long alignment) {
        List<Piece> pieces = new ArrayList<>();
        for (long offset = 0, total = TypeLayout.storeSize(type); offset < total; ) {
            int width = 8 * pieceBytes(total, offset, alignment);
            pieces.add(new Piece(
                    code.compute(RegisterClass.word(width), opcode + ".u" + width, code.memory(from.plus(offset))),
                    width));
            offset += width / 8;
        }
        return bits.join(pieces, type);
    }

    private void storePieces(String opcode, Type type, Operand value, Pointer to, long alignment) {
        List<Piece> pieces = new ArrayList<>();
        bits.split(value, type, pieces);
        BitStrings.Reader reader = bits.reader(pieces);
        for (long offset = 0, total = TypeLayout.storeSize(type); offset < total; ) {
            int width = 8 * pieceBytes(total, offset, alignment);
            Operand piece = reader.take(width);
            code.emit(opcode + ".u" + width, code.memory(to.plus(offset)), piece);
            offset += width / 8;
        }
    }
}
