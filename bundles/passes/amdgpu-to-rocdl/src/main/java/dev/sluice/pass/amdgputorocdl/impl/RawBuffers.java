package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.AmdgpuOps;
import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.MemorySpaces;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.RawBufferAtomicCmpswapOp;
import dev.sluice.dialect.amdgpu.RawBufferLoadOp;
import dev.sluice.dialect.amdgpu.RawBufferWriteOp;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.dialect.rocdl.RocdlOps;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers the loads, stores and atomic updates that go through a buffer descriptor of their own. */
final class RawBuffers {
    private static final int WIDEST_ACCESS = 128;

    /** The operands and attributes that say where an access goes. */
    private record Place(
            Value memref,
            List<Value> indices,
            @Nullable Integer indexOffset,
            @Nullable Value sgprOffset,
            boolean boundsCheck) {}

    private RawBuffers() {}

    static boolean load(RawBufferLoadOp op, Conversion conversion, Chipset chip) {
        Place place = new Place(op.memref(), op.indices(), op.indexOffset(), op.sgprOffset(), op.boundsCheck());
        return lower(
                op.operation(), RocdlOps.RAW_PTR_BUFFER_LOAD, op.value().type(), List.of(), place, conversion, chip);
    }

    static boolean write(RawBufferWriteOp op, Conversion conversion, Chipset chip) {
        String instruction =
                switch (op.variant()) {
                    case RAW_BUFFER_STORE -> RocdlOps.RAW_PTR_BUFFER_STORE;
                    case RAW_BUFFER_ATOMIC_FADD -> RocdlOps.RAW_PTR_BUFFER_ATOMIC_FADD;
                    case RAW_BUFFER_ATOMIC_FMAX -> RocdlOps.RAW_PTR_BUFFER_ATOMIC_FMAX;
                    case RAW_BUFFER_ATOMIC_SMAX -> RocdlOps.RAW_PTR_BUFFER_ATOMIC_SMAX;
                    case RAW_BUFFER_ATOMIC_UMIN -> RocdlOps.RAW_PTR_BUFFER_ATOMIC_UMIN;
                };
        Place place = new Place(op.memref(), op.indices(), op.indexOffset(), op.sgprOffset(), op.boundsCheck());
        return lower(op.operation(), instruction, op.value().type(), List.of(op.value()), place, conversion, chip);
    }

    static boolean swap(RawBufferAtomicCmpswapOp op, Conversion conversion, Chipset chip) {
        Place place = new Place(op.memref(), op.indices(), op.indexOffset(), op.sgprOffset(), op.boundsCheck());
        List<Value> data = List.of(op.src(), op.cmp());
        return lower(
                op.operation(),
                RocdlOps.RAW_PTR_BUFFER_ATOMIC_CMPSWAP,
                op.value().type(),
                data,
                place,
                conversion,
                chip);
    }

    private static boolean lower(
            Operation op,
            String instruction,
            Type valueType,
            List<Value> data,
            Place place,
            Conversion conversion,
            Chipset chip) {
        if (chip.generation() < 9) {
            return conversion.decline(chip.lacks("gfx9 or later"));
        }
        Type wanted = conversion.convertedType(valueType);
        Type moved = movedAs(op, wanted);
        if (moved == null) {
            return conversion.decline("a buffer instruction moves whole bytes: 1, 2, 4, 8, 12 or 16 of them, "
                    + "and swaps 4 or 8; it cannot move " + valueType);
        }
        OpDraft access = conversion.draft(instruction);
        for (Value value : data) {
            access.operand(Registers.bitcast(conversion, conversion.converted(value), moved));
        }
        MemRefDescriptor memref = MemRefDescriptor.of(conversion, place.memref());
        BufferDescriptors descriptors = new BufferDescriptors(conversion, chip, place.boundsCheck());
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value elementBytes = Registers.word(conversion, TypeLayout.size(memref.elementType()));
        Value uniform = place.sgprOffset() != null ? place.sgprOffset() : Registers.word(conversion, 0);
        access.operand(descriptors.describe(
                        memref.firstElement(), descriptors.extent(memref), null, MemorySpaces.BUFFER_RESOURCE))
                .operand(llvm.mul(position(place, memref, conversion), elementBytes))
                .operand(llvm.mul(uniform, elementBytes))
                .operand(Registers.word(conversion, 0));
        if (op.resultCount() == 0) {
            conversion.create(access);
            conversion.erase(op);
        } else {
            conversion.replace(op, Registers.bitcast(conversion, conversion.value(access.result(moved)), wanted));
        }
        return true;
    }

    /** The type in which the instruction takes or gives a value, or null if it has none for it. */
    private static @Nullable Type movedAs(Operation op, Type type) {
        long bits = Numbers.bits(type);
        if (bits == 0) {
            return type instanceof VectorType || !PointerType.is(type) ? null : type;
        }
        boolean isSwap = op.is(AmdgpuOps.RAW_BUFFER_ATOMIC_CMPSWAP);
        boolean fits = bits <= WIDEST_ACCESS && (bits == Byte.SIZE || bits == Short.SIZE || bits % Integer.SIZE == 0);
        if (!fits
                || type.elementOrSelf().width() % Byte.SIZE != 0
                || (isSwap && bits != Integer.SIZE && bits != Long.SIZE)) {
            return null;
        }
        Type integer = IntegerType.of(type.context(), (int) bits);
        if (isSwap) {
            return integer;
        }
        if (!(type instanceof VectorType vector) || op.is(AmdgpuOps.RAW_BUFFER_ATOMIC_FADD)) {
            return type;
        }
        if (vector.element().width() >= Integer.SIZE) {
            return vector.elementCount() == 1 ? vector.element() : vector;
        }
        return bits <= Integer.SIZE
                ? integer
                : VectorType.of(IntegerType.of(type.context(), Integer.SIZE), bits / Integer.SIZE);
    }

    /** In elements, from the first. */
    private static Value position(Place place, MemRefDescriptor memref, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        StridedLayoutAttr layout = Objects.requireNonNull(memref.type().stridedLayout());
        Value position = null;
        for (int dim = 0; dim < place.indices().size(); dim++) {
            Value step = place.indices().get(dim);
            if (layout.stride(dim) == ShapedType.DYNAMIC) {
                step = llvm.mul(step, Registers.resized(conversion, memref.stride(dim), step.type()));
            } else if (layout.stride(dim) != 1) {
                step = llvm.mul(step, Registers.word(conversion, layout.stride(dim)));
            }
            position = position == null ? step : llvm.add(position, step);
        }
        if (position == null) {
            position = Registers.word(conversion, 0);
        }
        Integer more = place.indexOffset();
        return more == null || more == 0 ? position : llvm.add(position, Registers.word(conversion, more));
    }
}
