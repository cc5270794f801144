package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.ub.PoisonAttr;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.ExtractStridedSliceOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.ShuffleOp;
import dev.sluice.dialect.vector.TransposeOp;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows an extracted part back through the operations that only moved it. */
final class ExtractFolds {
    /** Bounds the search, which would otherwise make long chains of inserts quadratic. */
    private static final int MAX_STEPS = 256;

    private Value source;
    private long[] position;

    private ExtractFolds(Value source, long[] position) {
        this.source = source;
        this.position = position;
    }

    static @Nullable Foldable extract(ExtractOp op) {
        if (Shapes.wrapsElement(op)) {
            return null;
        }
        boolean settled = PartFolds.useConstantIndices(
                op.operation(), op.sourceType(), ExtractOp.DYNAMIC_POSITION_GROUP, ExtractOp.STATIC_POSITION_SLOT);
        long[] position = op.staticPosition();
        if (PartFolds.hasPoison(position)) {
            return Constants.poison(op);
        }
        Type type = op.result().type();
        ExtractFolds search = new ExtractFolds(op.source(), position);
        boolean exact = op.dynamicPosition().isEmpty() && !op.sourceType().isScalable();
        for (int steps = 0; exact && steps < MAX_STEPS && !search.isWhole(type) && search.step(type); ) {
            steps++;
        }
        Foldable found = search.isWhole(type) ? search.source : search.known(type, exact);
        if (found != null) {
            return found;
        }
        if (search.source == op.source()) {
            return settled ? Foldable.IN_PLACE : null;
        }
        op.operation().setOperand(0, search.source);
        op.setStaticPosition(search.position);
        return Foldable.IN_PLACE;
    }

    private boolean isWhole(Type type) {
        return position.length == 0 && source.type() == type;
    }

    /** The part itself, where the source is made of parts that are at hand. */
    private @Nullable Foldable known(Type type, boolean exact) {
        if (ArithConstants.isPoison(source)) {
            return PoisonAttr.of(source.context());
        }
        Operation broadcast = source.definedBy(VectorOps.BROADCAST);
        if (broadcast != null && broadcast.operand(0).type() == type) {
            return broadcast.operand(0);
        }
        DenseElementsAttr dense = Constants.dense(source);
        if (dense != null && dense.isSplat()) {
            return ArithConstants.splatAttr(type, dense.get(0));
        }
        if (!exact) {
            return null;
        }
        if (dense != null) {
            return part(dense, flat(), type);
        }
        if (type instanceof VectorType) {
            return null;
        }
        if (source.definedBy(VectorOps.STEP) != null) {
            return IntegerAttr.of(type, position[0]);
        }
        Operation elements = source.definedBy(VectorOps.FROM_ELEMENTS);
        return elements == null ? null : elements.operand(flat());
    }

    private static Attribute part(DenseElementsAttr dense, int start, Type type) {
        if (!(type instanceof VectorType vector)) {
            return dense.get(start);
        }
        List<Attribute> elements = new ArrayList<>();
        for (int i = 0; i < vector.elementCount(); i++) {
            elements.add(dense.get(start + i));
        }
        return DenseElementsAttr.of(vector, elements);
    }

    private int flat() {
        return Shapes.flatten(((VectorType) source.type()).shape(), position);
    }

    /** Moves to an earlier value that holds the same part, if there is one. */
    private boolean step(Type type) {
        Operation from = source.definingOp();
        if (from == null || from.operandCount() == 0) {
            return false;
        }
        return switch (from.name()) {
            case VectorOps.INSERT -> throughInsert(InsertOp.cast(from));
            case VectorOps.EXTRACT -> throughExtract(ExtractOp.cast(from));
            case VectorOps.BROADCAST -> throughBroadcast(from.operand(0), type);
            case VectorOps.SHAPE_CAST -> throughShapeCast(from.operand(0), type);
            case VectorOps.TRANSPOSE -> throughTranspose(TransposeOp.cast(from));
            case VectorOps.SHUFFLE -> throughShuffle(ShuffleOp.cast(from));
            case VectorOps.EXTRACT_STRIDED_SLICE -> throughSlice(ExtractStridedSliceOp.cast(from), type);
            default -> false;
        };
    }

    private boolean moveTo(Value earlier, long[] within) {
        if (earlier.type() instanceof VectorType vector && vector.isScalable()) {
            return false;
        }
        source = earlier;
        position = within;
        return true;
    }

    private static boolean isExact(long[] position) {
        for (long index : position) {
            if (index < 0) {
                return false;
            }
        }
        return true;
    }

    private boolean throughInsert(InsertOp insert) {
        long[] written = insert.staticPosition();
        if (!isExact(written)) {
            return false;
        }
        int shared = Math.min(written.length, position.length);
        if (!Arrays.equals(written, 0, shared, position, 0, shared)) {
            return moveTo(insert.dest(), position);
        }
        return shared == written.length
                && moveTo(insert.valueToStore(), Arrays.copyOfRange(position, shared, position.length));
    }

    private boolean throughExtract(ExtractOp outer) {
        long[] leading = outer.staticPosition();
        long[] joined = Arrays.copyOf(leading, leading.length + position.length);
        System.arraycopy(position, 0, joined, leading.length, position.length);
        return isExact(leading) && !Shapes.wrapsElement(outer) && moveTo(outer.source(), joined);
    }

    /** How many indices select a part of this type from {@code whole}, or -1 if it has no such parts. */
    private static int depthOf(Type part, Value whole) {
        int depth = Shapes.rank(whole.type()) - Shapes.rank(part);
        return depth >= 0 && whole.type() instanceof VectorType vector && Shapes.partType(vector, depth) == part
                ? depth
                : -1;
    }

    private boolean throughBroadcast(Value repeated, Type type) {
        int depth = depthOf(type, repeated);
        if (depth < 0) {
            return false;
        }
        long[] within = Arrays.copyOfRange(position, position.length - depth, position.length);
        for (int dim = 0; dim < depth; dim++) {
            within[dim] = ((VectorType) repeated.type()).dim(dim) == 1 ? 0 : within[dim];
        }
        return moveTo(repeated, within);
    }

    private boolean throughShapeCast(Value original, Type type) {
        int depth = depthOf(type, original);
        return depth >= 0
                && moveTo(
                        original,
                        Arrays.copyOf(Shapes.unflatten(((VectorType) original.type()).shape(), flat()), depth));
    }

    private boolean throughTranspose(TransposeOp transpose) {
        long[] permutation = transpose.permutation();
        long[] within = new long[position.length];
        for (int dim = permutation.length - 1; dim >= 0; dim--) {
            if (dim < position.length) {
                within[(int) permutation[dim]] = position[dim];
            } else if (permutation[dim] != dim) {
                return false;
            }
        }
        return moveTo(transpose.vector(), within);
    }

    private boolean throughShuffle(ShuffleOp shuffle) {
        VectorType first = (VectorType) shuffle.v1().type();
        long picked = shuffle.mask()[(int) position[0]];
        if (first.rank() == 0 || picked == Parts.POISON) {
            return false;
        }
        long[] within = position.clone();
        within[0] = picked < first.dim(0) ? picked : picked - first.dim(0);
        return moveTo(picked < first.dim(0) ? shuffle.v1() : shuffle.v2(), within);
    }

    private boolean throughSlice(ExtractStridedSliceOp slice, Type type) {
        long[] within = position.clone();
        List<Long> offsets = slice.offsets();
        for (int dim = 0; dim < Math.min(within.length, offsets.size()); dim++) {
            within[dim] += offsets.get(dim);
        }
        return depthOf(type, slice.source()) >= 0 && moveTo(slice.source(), within);
    }
}
