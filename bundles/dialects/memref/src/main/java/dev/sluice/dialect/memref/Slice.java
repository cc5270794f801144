package dev.sluice.dialect.memref;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import java.util.ArrayList;
import java.util.List;

/**
 * The three lists of a {@code memref.subview}, which has an offset for each dimension, or of a
 * {@code memref.reinterpret_cast}, which has one in all.
 */
public record Slice(List<MixedIndex> offsets, List<MixedIndex> sizes, List<MixedIndex> strides) {
    public static Slice of(SubViewOp op) {
        return new Slice(
                MixedIndices.of(op.staticOffsets(), op.offsets()),
                MixedIndices.of(op.staticSizes(), op.sizes()),
                MixedIndices.of(op.staticStrides(), op.strides()));
    }

    public static Slice of(ReinterpretCastOp op) {
        return new Slice(
                MixedIndices.of(op.staticOffsets(), op.offsets()),
                MixedIndices.of(op.staticSizes(), op.sizes()),
                MixedIndices.of(op.staticStrides(), op.strides()));
    }

    /** The offset, sizes and strides of the source, as numbers where its type states them. */
    public static Slice of(ExtractStridedMetadataOp op) {
        MemRefType type = (MemRefType) op.source().type();
        StridedLayoutAttr layout = ViewTypes.layoutOf(type);
        List<MixedIndex> sizes = new ArrayList<>(type.rank());
        List<MixedIndex> strides = new ArrayList<>(type.rank());
        for (int dim = 0; dim < type.rank(); dim++) {
            sizes.add(MixedIndex.of(type.dim(dim), op.sizes().get(dim)));
            strides.add(MixedIndex.of(layout.stride(dim), op.strides().get(dim)));
        }
        return new Slice(List.of(MixedIndex.of(layout.offset(), op.offset())), sizes, strides);
    }

    /** With numbers in place of constant values, except for negative offsets and sizes, and strides of 0. */
    public Slice folded() {
        List<MixedIndex> steps = new ArrayList<>(strides.size());
        for (MixedIndex stride : strides) {
            steps.add(stride.folded().number() == 0 ? stride : stride.folded());
        }
        return new Slice(MixedIndices.folded(offsets, 0), MixedIndices.folded(sizes, 0), steps);
    }

    /** The offsets, then the sizes, then the strides. */
    public List<MixedIndex> all() {
        List<MixedIndex> all = new ArrayList<>(offsets);
        all.addAll(sizes);
        all.addAll(strides);
        return all;
    }

    /** Has the users of each result that the source's type states use a constant, and says whether there were any. */
    public static boolean useStaticMetadata(ExtractStridedMetadataOp op, Rewriter rewriter) {
        boolean changed = false;
        int next = op.offset().index();
        for (MixedIndex known : of(op).all()) {
            Value result = op.operation().result(next++);
            if (known.isStatic() && !result.isUnused()) {
                rewriter.replaceUses(result, known.toValue(rewriter));
                changed = true;
            }
        }
        return changed;
    }

    /** Whether both have the same lists. */
    public boolean sameAs(Slice other) {
        return offsets.equals(other.offsets) && sizes.equals(other.sizes) && strides.equals(other.strides);
    }

    public Value subview(Builder builder, MemRefType type, Value source) {
        return build(builder, MemrefOps.SUBVIEW, type, source);
    }

    public Value reinterpretCast(Builder builder, MemRefType type, Value source) {
        return build(builder, MemrefOps.REINTERPRET_CAST, type, source);
    }

    private Value build(Builder builder, String opName, MemRefType type, Value source) {
        Context context = builder.context();
        return builder.value(builder.draft(opName)
                .operand(source)
                .operands(MixedIndices.values(offsets))
                .operands(MixedIndices.values(sizes))
                .operands(MixedIndices.values(strides))
                .attribute("static_offsets", DenseArrayAttr.ofI64(context, MixedIndices.numbers(offsets)))
                .attribute("static_sizes", DenseArrayAttr.ofI64(context, MixedIndices.numbers(sizes)))
                .attribute("static_strides", DenseArrayAttr.ofI64(context, MixedIndices.numbers(strides)))
                .result(type));
    }
}
