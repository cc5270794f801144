package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.Transfer;
import dev.sluice.dialect.vector.TransferReadOp;
import dev.sluice.dialect.vector.TransferWriteOp;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Unrolls one transfer. It moves a block that has the vector's dimensions in the order of the buffer, without the
 * repeated ones; any transposing and repeating happens in registers. The block moves in pieces: its rows, or else the
 * elements of a buffer of vectors.
 */
final class Transfers {
    private final Builder builder;
    private final Transfer transfer;
    private final Place start;
    /** The dimension of the vector that each dimension of the block is. */
    private final int[] order;

    private final VectorType block;
    /** How many leading dimensions of the block select a piece. */
    private final int depth;

    private final VectorType piece;
    private final boolean ofVectors;
    /** For each of {@link #order}, how many elements lie from the start to the end of the buffer; null if enough. */
    private final @Nullable Value[] room;

    private final @Nullable Rows mask;
    /** Which elements of a row are within the buffer; null if all are. */
    private final @Nullable Value rowBounds;

    private Transfers(Operation op, Builder builder) {
        this.builder = builder;
        transfer = new Transfer(op);
        start = new Place(builder, op, transfer.base(), transfer.indices());
        order = Transfer.inMemoryOrder(transfer.map());
        VectorType vector = transfer.vectorType();
        int mapped = transfer.map().resultCount();
        if (Shapes.partType(vector, mapped) != start.type.element()) {
            throw op.error("cannot be lowered: " + vector + " is not made of the elements of " + start.type
                    + "; transfer those, and use vector.bitcast");
        }
        ofVectors = mapped < vector.rank();
        long[] shape = new long[Math.max(order.length + vector.rank() - mapped, 1)];
        shape[0] = 1;
        for (int dim = 0; dim < order.length + vector.rank() - mapped; dim++) {
            shape[dim] = vector.dim(vectorDim(dim));
        }
        block = VectorType.of(vector.element(), shape);
        depth = ofVectors ? order.length : block.rank() - 1;
        piece = block.dropLeadingDims(depth);
        room = new Value[order.length];
        for (int dim = 0; dim < order.length; dim++) {
            if (!transfer.inBounds().get(order[dim])) {
                Value size = new MemrefBuilder(builder).dim(start.base, ArithConstants.index(builder, baseDim(dim)));
                room[dim] = new ArithBuilder(builder).subi(size, start.indices.get(baseDim(dim)));
            }
        }
        Value given = transfer.mask();
        mask = given == null ? null : new Rows(builder, given);
        Value rowRoom = depth < order.length ? room[depth] : null;
        rowBounds = rowRoom == null
                ? null
                : new VectorBuilder(builder)
                        .createMask(piece.withElement(builder.types().i1()), List.of(rowRoom));
    }

    static boolean lower(Operation op, Rewriter rewriter) {
        Transfers transfers = new Transfers(op, rewriter);
        if (op.is(VectorOps.TRANSFER_READ)) {
            rewriter.replace(op, transfers.read(TransferReadOp.cast(op).padding()));
        } else {
            transfers.write(TransferWriteOp.cast(op).valueToStore());
            rewriter.erase(op);
        }
        return true;
    }

    private int vectorDim(int blockDim) {
        return blockDim < order.length ? order[blockDim] : transfer.map().resultCount() + blockDim - order.length;
    }

    private int baseDim(int blockDim) {
        return transfer.map().result(order[blockDim]).position();
    }

    /** How many dimensions of the block are the vector's, which is all unless the block stands for one scalar. */
    private int sharedRank() {
        return order.length == 0 && !ofVectors ? 0 : block.rank();
    }

    private Value read(Value padding) {
        Value padded = new VectorBuilder(builder).broadcast(piece, padding);
        Value whole = Rows.buildParts(builder, block, depth, number -> {
            Place place = placeOf(number);
            Value bits = maskOf(number);
            return Guards.read(builder, isInBounds(number), () -> readPiece(place, bits, padded), padded);
        });
        int[] own = Shapes.strides(block.shape());
        int[] strides = new int[transfer.vectorType().rank()];
        for (int dim = 0; dim < sharedRank(); dim++) {
            strides[vectorDim(dim)] = own[dim];
        }
        return new Rows(builder, whole).view(transfer.vectorType(), 0, strides);
    }

    private Value readPiece(Place place, @Nullable Value bits, Value padded) {
        if (ofVectors) {
            return place.loadElement();
        }
        if (isContiguous()) {
            return bits == null ? place.loadRow(piece) : place.loadRow(bits, padded);
        }
        return ScalarAccesses.read(builder, bits, padded, i -> alongRow(place, i)::loadElement);
    }

    private void write(Value vector) {
        int[] own = Shapes.strides(transfer.vectorType().shape());
        int[] strides = new int[block.rank()];
        for (int dim = 0; dim < sharedRank(); dim++) {
            strides[dim] = own[vectorDim(dim)];
        }
        Value whole = new Rows(builder, vector).view(block, 0, strides);
        for (int number = 0; number < Shapes.count(pieces()); number++) {
            Value value = new VectorBuilder(builder).extract(whole, List.of(), Shapes.unflatten(pieces(), number));
            Place place = placeOf(number);
            Value bits = maskOf(number);
            Guards.write(builder, isInBounds(number), () -> writePiece(place, bits, value));
        }
    }

    private void writePiece(Place place, @Nullable Value bits, Value value) {
        if (ofVectors) {
            place.storeElement(value);
        } else if (!isContiguous()) {
            ScalarAccesses.write(builder, bits, value, i -> alongRow(place, i)::storeElement);
        } else if (bits == null) {
            place.storeRow(value);
        } else {
            place.storeRow(bits, value);
        }
    }

    private long[] pieces() {
        return Arrays.copyOf(block.shape(), depth);
    }

    private boolean isContiguous() {
        return order.length > 0 && baseDim(depth) == start.lastDim() && start.holdsRows();
    }

    private Place alongRow(Place row, int column) {
        return column == 0 ? row : row.plus(baseDim(depth), column);
    }

    private Place placeOf(int number) {
        long[] position = Shapes.unflatten(pieces(), number);
        Place place = start;
        for (int dim = 0; dim < depth; dim++) {
            place = place.plus(baseDim(dim), position[dim]);
        }
        return place;
    }

    private @Nullable Value isInBounds(int number) {
        long[] position = Shapes.unflatten(pieces(), number);
        Value inside = null;
        for (int dim = 0; dim < depth; dim++) {
            Value bound = room[dim];
            if (bound != null) {
                inside = Guards.and(builder, inside, MaskValues.isBelow(builder, position[dim], bound));
            }
        }
        return inside;
    }

    private @Nullable Value maskOf(int number) {
        return mask == null ? rowBounds : Guards.and(builder, rowBounds, mask.row(number));
    }
}
