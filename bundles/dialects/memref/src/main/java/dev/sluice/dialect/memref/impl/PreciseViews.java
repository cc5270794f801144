package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.ExtractStridedMetadataOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.Reassociation;
import dev.sluice.dialect.memref.ReinterpretCastOp;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.dialect.memref.TransposeOp;
import dev.sluice.dialect.memref.ViewOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.transform.interfaces.RefinesShapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a view or an allocation again, from a more precise source and with its constant sizes in its type. */
final class PreciseViews implements RefinesShapes {
    @Override
    public @Nullable List<Value> refine(Operation op, List<Value> operands, Builder builder) {
        if (operands.isEmpty()) {
            return null;
        }
        Value source = operands.get(0);
        if (op.is(MemrefOps.EXTRACT_STRIDED_METADATA)) {
            return metadata(op, source, builder);
        }
        Value refined =
                switch (op.name()) {
                    case MemrefOps.SUBVIEW -> subview(SubViewOp.cast(op), source, builder);
                    case MemrefOps.REINTERPRET_CAST -> reinterpretation(ReinterpretCastOp.cast(op), source, builder);
                    case MemrefOps.EXPAND_SHAPE -> expansion(ExpandShapeOp.cast(op), source, builder);
                    case MemrefOps.TRANSPOSE ->
                        retyped(
                                op,
                                source,
                                ViewTypes.transposed(
                                        ranked(source), TransposeOp.cast(op).permutation()),
                                builder);
                    case MemrefOps.MEMORY_SPACE_CAST -> spaceCast(op, source, builder);
                    case MemrefOps.VIEW -> sized(op, source, ViewOp.SIZES_GROUP, builder);
                    default -> sized(op, source, AllocationOp.DYNAMIC_SIZES_GROUP, builder);
                };
        return refined == null ? null : List.of(refined);
    }

    /** The same parts, with a constant for each one in use that the source's type states. */
    private static @Nullable List<Value> metadata(Operation op, Value source, Builder builder) {
        Operation copy = op.copy();
        copy.setOperand(0, source);
        List<Value> parts = new ArrayList<>(copy.results());
        int position = 1;
        for (MixedIndex known : Slice.of(ExtractStridedMetadataOp.cast(copy)).all()) {
            if (known.isStatic() && !op.result(position).isUnused()) {
                parts.set(position, known.toValue(builder));
            }
            position++;
        }
        if (source == op.operand(0) && parts.equals(copy.results())) {
            copy.erase();
            return null;
        }
        builder.insert(copy);
        return parts;
    }

    private static MemRefType ranked(Value memref) {
        return (MemRefType) memref.type();
    }

    private static @Nullable Value subview(SubViewOp op, Value source, Builder builder) {
        Slice slice = Slice.of(op).folded();
        if ((source == op.source() && slice.sameAs(Slice.of(op)))
                || SubViews.dimOutOfBounds(ranked(source), slice) >= 0) {
            return null;
        }
        MemRefType type = ViewTypes.keeping(ViewTypes.subview(ranked(source), slice), ViewTypes.keptDims(op));
        return slice.subview(builder, type, source);
    }

    private static @Nullable Value reinterpretation(ReinterpretCastOp op, Value source, Builder builder) {
        Slice slice = Slice.of(op).folded();
        MemRefType type = Reinterpretations.typeOf(source.type(), slice);
        MemRefType old = ranked(op.result());
        boolean sameType = type == old.withLayout(old.stridedLayout());
        return sameType && source == op.source() && slice.sameAs(Slice.of(op))
                ? null
                : slice.reinterpretCast(builder, sameType ? old : type, source);
    }

    private static @Nullable Value expansion(ExpandShapeOp op, Value source, Builder builder) {
        List<MixedIndex> sizes = MixedIndices.folded(MixedIndices.of(op.staticOutputShape(), op.outputShape()), 0);
        Reassociation groups = Reassociation.of(op.reassociation());
        MemRefType from = ranked(source);
        for (int group = 0; group < groups.groupCount(); group++) {
            deduceSize(sizes.subList(groups.first(group), groups.last(group) + 1), from.dim(group));
        }
        long[] shape = MixedIndices.numbers(sizes);
        MemRefType type = ViewTypes.expanded(from, groups, shape);
        // A group must be static on both sides or on neither.
        if (type == op.result().type() || !Arrays.equals(groups.collapse(type), from.shape())) {
            return null;
        }
        return new MemrefBuilder(builder)
                .expandShape(type, source, MixedIndices.values(sizes), op.reassociation(), shape);
    }

    /** Makes the only dynamic size of a group static, since the sizes multiply to {@code total}. */
    private static void deduceSize(List<MixedIndex> sizes, long total) {
        long product = 1;
        int dynamic = -1;
        for (int i = 0; i < sizes.size(); i++) {
            if (sizes.get(i).isStatic()) {
                product *= sizes.get(i).number();
            } else if (dynamic >= 0) {
                return;
            } else {
                dynamic = i;
            }
        }
        if (dynamic >= 0 && total != ShapedType.DYNAMIC && product > 0 && total % product == 0) {
            sizes.set(dynamic, MixedIndex.of(total / product));
        }
    }

    private static @Nullable Value spaceCast(Operation op, Value source, Builder builder) {
        return source.type() instanceof MemRefType from
                ? retyped(
                        op,
                        source,
                        from.withMemorySpace(ViewTypes.memorySpaceOf(op.result().type())),
                        builder)
                : null;
    }

    private static @Nullable Value retyped(Operation op, Value source, MemRefType type, Builder builder) {
        return source == op.operand(0) ? null : copy(op, source, type, builder).result();
    }

    private static @Nullable Value sized(Operation op, Value first, int sizesGroup, Builder builder) {
        MemRefType old = ranked(op.result());
        List<MixedIndex> sizes = MixedIndices.folded(MixedIndices.of(old.shape(), op.operandGroup(sizesGroup)), 0);
        MemRefType type = old.withShape(MixedIndices.numbers(sizes));
        if (type == old && first == op.operand(0)) {
            return null;
        }
        Operation copy = copy(op, first, type, builder);
        copy.setOperandGroup(sizesGroup, MixedIndices.values(sizes));
        return copy.result();
    }

    private static Operation copy(Operation op, Value first, MemRefType type, Builder builder) {
        Operation copy = op.copy();
        copy.setOperand(0, first);
        copy.result().setType(type);
        return builder.insert(copy);
    }
}
