package dev.sluice.pass.memreftollvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.memref.MemRefCastOp;
import dev.sluice.dialect.memref.MemRefReshapeOp;
import dev.sluice.dialect.memref.MemorySpaceCastOp;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.ReinterpretCastOp;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.TransposeOp;
import dev.sluice.dialect.memref.ViewOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.pass.llvmcommon.UnrankedDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;

/** The operations that make one descriptor from another. */
final class Views {
    private Views() {}

    static Value lowered(MixedIndex index, Conversion conversion) {
        Value value = index.value();
        return value != null ? conversion.converted(value) : LlvmValues.index(conversion, index.number());
    }

    static boolean cast(MemRefCastOp op, Conversion conversion) {
        Type target = op.dest().type();
        Value result = conversion.converted(op.source());
        if (!(op.source().type() instanceof MemRefType source)) {
            Value descriptor = UnrankedDescriptor.pointer(conversion, result);
            result = new LlvmBuilder(conversion).load(conversion.convertedType(target), descriptor);
        } else if (target instanceof UnrankedMemRefType) {
            Value slot = Stack.spill(result, conversion);
            result = UnrankedDescriptor.pack(conversion, target, LlvmValues.index(conversion, source.rank()), slot);
        }
        conversion.replace(op.operation(), result);
        return true;
    }

    static boolean spaceCast(MemorySpaceCastOp op, Conversion conversion) {
        if (!(op.dest().type() instanceof MemRefType type)) {
            return conversion.decline("only a ranked memref can change its memory space; cast it first");
        }
        Type pointer = LlvmTypeRules.pointerInto(type, conversion.typeConverter());
        List<Value> parts = MemRefDescriptor.of(conversion, op.source()).unpack();
        parts.set(0, LlvmValues.inAddressSpace(conversion, parts.get(0), pointer));
        parts.set(1, LlvmValues.inAddressSpace(conversion, parts.get(1), pointer));
        conversion.replace(
                op.operation(), MemRefDescriptor.pack(conversion, type, parts).value());
        return true;
    }

    static boolean reinterpret(ReinterpretCastOp op, Conversion conversion) {
        Slice slice = Slice.of(op);
        List<Value> parts = new ArrayList<>();
        parts.add(BufferPointers.allocated(op.source(), conversion));
        parts.add(BufferPointers.aligned(op.source(), conversion));
        for (MixedIndex index : slice.all()) {
            parts.add(lowered(index, conversion));
        }
        conversion.replace(
                op.operation(),
                MemRefDescriptor.pack(conversion, (MemRefType) op.result().type(), parts)
                        .value());
        return true;
    }

    static boolean reshape(MemRefReshapeOp op, Conversion conversion) {
        if (!(op.result().type() instanceof MemRefType type)) {
            return conversion.decline("its result must have a rank");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type index = conversion.typeConverter().indexType();
        MemRefDescriptor shape = MemRefDescriptor.of(conversion, op.shape());
        List<Value> sizes = new ArrayList<>();
        for (int dim = 0; dim < type.rank(); dim++) {
            if (type.isDynamicDim(dim)) {
                Value size = llvm.load(shape.elementType(), shape.address(List.of(LlvmValues.index(conversion, dim))));
                int excess = size.type().width() - index.width();
                sizes.add(excess == 0 ? size : excess < 0 ? llvm.sext(index, size) : llvm.trunc(index, size));
            }
        }
        Value allocated = BufferPointers.allocated(op.source(), conversion);
        Value aligned = BufferPointers.aligned(op.source(), conversion);
        conversion.replace(op.operation(), new RowMajor(conversion, type, sizes).descriptor(allocated, aligned));
        return true;
    }

    static boolean view(ViewOp op, Conversion conversion) {
        MemRefType type = op.resultType();
        MemRefDescriptor source = MemRefDescriptor.of(conversion, op.source());
        GepIndex shift = GepIndex.of(conversion.converted(op.byteShift()));
        MemRefDescriptor result = MemRefDescriptor.empty(conversion, type)
                .setAllocated(source.allocated())
                .setAligned(LlvmValues.advance(conversion, source.aligned(), source.elementType(), shift))
                .setOffset(LlvmValues.index(conversion, 0));
        StridedLayoutAttr layout = ViewTypes.layoutOf(type);
        List<MixedIndex> sizes = MixedIndices.of(type.shape(), op.sizes());
        Value size = null;
        Value stride = null;
        for (int dim = type.rank() - 1; dim >= 0; dim--) {
            stride = layout.stride(dim) != ShapedType.DYNAMIC
                    ? LlvmValues.index(conversion, layout.stride(dim))
                    : new LlvmBuilder(conversion).mul(requireNonNull(stride), requireNonNull(size));
            size = lowered(sizes.get(dim), conversion);
            result.setSize(dim, size).setStride(dim, stride);
        }
        conversion.replace(op.operation(), result.value());
        return true;
    }

    static boolean transpose(TransposeOp op, Conversion conversion) {
        MemRefDescriptor source = MemRefDescriptor.of(conversion, op.in());
        if (op.permutation().isIdentity()) {
            conversion.replace(op.operation(), source.value());
            return true;
        }
        MemRefDescriptor result = MemRefDescriptor.empty(
                        conversion, (MemRefType) op.result().type())
                .setAllocated(source.allocated())
                .setAligned(source.aligned())
                .setOffset(source.offset());
        for (int dim = 0; dim < source.type().rank(); dim++) {
            int origin = op.permutation().result(dim).position();
            result.setSize(dim, source.size(origin)).setStride(dim, source.stride(origin));
        }
        conversion.replace(op.operation(), result.value());
        return true;
    }
}
