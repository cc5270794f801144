package dev.sluice.backend.ptx.impl;

import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;

/** Treats numbers, pointers and vectors as strings of bits, lowest first, to reinterpret them or to move them in pieces. */
record BitStrings(Code code, Integers integers, Floats floats) {
    /** Up to 64 bits of a string, as an integer of that width. */
    record Piece(Operand bits, int width) {}

    Operand bitcast(Operand value, Type from, Type to) {
        List<Piece> pieces = new ArrayList<>();
        split(value, from, pieces);
        return join(pieces, to);
    }

    void split(Operand value, Type type, List<Piece> pieces) {
        if (type instanceof VectorType vector) {
            value.parts().forEach(lane -> split(lane, vector.element(), pieces));
            return;
        }
        int width = Shapes.width(type);
        if (width <= 64) {
            pieces.add(new Piece(type instanceof FloatType ? floats.bitsOf(value) : code.plain(value), width));
            return;
        }
        for (int i = 0; i < value.parts().size(); i++) {
            int limbWidth = Math.min(64, width - 64 * i);
            pieces.add(new Piece(integers.resize(value.part(i), 64, limbWidth, false), limbWidth));
        }
    }

    Operand join(List<Piece> pieces, Type type) {
        return read(new Reader(pieces), type);
    }

    private Operand read(Reader reader, Type type) {
        if (type instanceof VectorType vector) {
            return Operand.group(Shapes.partCount(type), i -> read(reader, vector.element()));
        }
        int width = Shapes.width(type);
        if (width <= 64) {
            return type instanceof FloatType ? floats.fromBits(reader.take(width), width) : reader.take(width);
        }
        return Operand.group(WideIntegers.limbCount(width), i -> {
            int limbWidth = Math.min(64, width - 64 * i);
            return integers.resize(reader.take(limbWidth), limbWidth, 64, false);
        });
    }

    Reader reader(List<Piece> pieces) {
        return new Reader(pieces);
    }

    /** Hands out a string in pieces of other sizes. Past its end it gives zeros. */
    final class Reader {
        private final List<Piece> pieces;
        private int index;
        private int consumed;

        private Reader(List<Piece> pieces) {
            this.pieces = pieces;
        }

        Operand take(int width) {
            Operand result = null;
            for (int filled = 0; filled < width && index < pieces.size(); ) {
                Piece piece = pieces.get(index);
                Operand rest = consumed == 0
                        ? piece.bits()
                        : integers.shiftRight(piece.bits(), Operand.u32(consumed), piece.width());
                Operand part = integers.resize(rest, piece.width(), width, false);
                result = result == null
                        ? part
                        : integers.logic("or", result, integers.shiftLeft(part, Operand.u32(filled), width));
                int taken = Math.min(width - filled, piece.width() - consumed);
                filled += taken;
                consumed += taken;
                if (consumed == piece.width()) {
                    index++;
                    consumed = 0;
                }
            }
            return result == null ? integers.constant(0, width) : result;
        }
    }
}
