package dev.sluice.dialect.amdgpu;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code amdgpu.make_dma_descriptor} and {@code amdgpu.make_gather_dma_descriptor} have in common. */
public final class DmaTile {
    /** The three lists that have an entry for each dimension, outermost first. */
    public enum Extent {
        GLOBAL_SIZES("global sizes", "global_static_sizes", MakeDmaDescriptorOp.GLOBAL_DYNAMIC_SIZES_GROUP),
        GLOBAL_STRIDES("global strides", "global_static_strides", MakeDmaDescriptorOp.GLOBAL_DYNAMIC_STRIDES_GROUP),
        SHARED_SIZES("shared sizes", "shared_static_sizes", MakeDmaDescriptorOp.SHARED_DYNAMIC_SIZES_GROUP);

        private final String description;
        private final String attribute;
        private final int group;

        Extent(String description, String attribute, int group) {
            this.description = description;
            this.attribute = attribute;
            this.group = group;
        }

        /** What messages call the list. */
        public String description() {
            return description;
        }
    }

    private final Operation op;
    private final boolean gathers;

    private DmaTile(Operation op, boolean gathers) {
        this.op = op;
        this.gathers = gathers;
    }

    /** Throws an {@link IllegalArgumentException} unless the operation is one of the two. */
    public static DmaTile of(Operation op) {
        boolean gathers = MakeGatherDmaDescriptorOp.is(op);
        if (!gathers && !MakeDmaDescriptorOp.is(op)) {
            throw new IllegalArgumentException(op.name() + " makes no DMA descriptor");
        }
        return new DmaTile(op, gathers);
    }

    public Operation operation() {
        return op;
    }

    public Value base() {
        return op.operand(0);
    }

    public Type elementType() {
        Type base = base().type();
        return gathers
                ? TdmGatherBaseType.cast(base).elementType()
                : TdmBaseType.cast(base).elementType();
    }

    /** The rows to gather or scatter, if the tile is not all of a piece. */
    public @Nullable Value rowIndices() {
        return gathers ? op.operand(1) : null;
    }

    public int rank() {
        return numbers(Extent.GLOBAL_SIZES).length;
    }

    /** The list's constants, with {@link ShapedType#DYNAMIC} for each of its {@link #values}. */
    public long[] numbers(Extent extent) {
        return ((DenseArrayAttr) requireNonNull(op.attribute(extent.attribute))).toLongs();
    }

    public List<Value> values(Extent extent) {
        return group(extent.group);
    }

    public List<MixedIndex> get(Extent extent) {
        return MixedIndices.of(numbers(extent), values(extent));
    }

    public void set(Extent extent, List<MixedIndex> list) {
        op.setAttribute(extent.attribute, DenseArrayAttr.ofI64(op.context(), MixedIndices.numbers(list)));
        op.setOperandGroup(shifted(extent.group), MixedIndices.values(list));
    }

    public @Nullable Value workgroupMask() {
        return optional(MakeDmaDescriptorOp.WORKGROUP_MASK_GROUP);
    }

    public @Nullable Value earlyTimeout() {
        return optional(MakeDmaDescriptorOp.EARLY_TIMEOUT_GROUP);
    }

    public @Nullable Value padAmount() {
        return optional(MakeDmaDescriptorOp.PAD_AMOUNT_GROUP);
    }

    public @Nullable Value padInterval() {
        return optional(MakeDmaDescriptorOp.PAD_INTERVAL_GROUP);
    }

    public @Nullable Value barrier() {
        return optional(MakeDmaDescriptorOp.ATOMIC_BARRIER_ADDRESS_GROUP);
    }

    public List<Value> barrierIndices() {
        return group(MakeDmaDescriptorOp.ATOMIC_BARRIER_INDICES_GROUP);
    }

    public @Nullable Value globalIncrement() {
        return optional(MakeDmaDescriptorOp.GLOBAL_INCREMENT_GROUP);
    }

    public @Nullable Value ldsIncrement() {
        return optional(MakeDmaDescriptorOp.LDS_INCREMENT_GROUP);
    }

    public @Nullable Value iterationCount() {
        return optional(MakeDmaDescriptorOp.ITERATION_COUNT_GROUP);
    }

    private @Nullable Value optional(int group) {
        List<Value> values = group(group);
        return values.isEmpty() ? null : values.get(0);
    }

    private List<Value> group(int group) {
        return op.operandGroup(shifted(group));
    }

    // The gathering form has the same groups, behind its indices.
    private int shifted(int group) {
        return gathers ? group + 1 : group;
    }
}
