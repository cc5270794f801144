package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** The sizes, strides and element count of a new, contiguous buffer, as values. */
final class RowMajor {
    private final Conversion conversion;
    private final MemRefType type;
    private final Value[] sizes;
    private final Value[] strides;
    private final Value count;

    RowMajor(Conversion conversion, MemRefType type, List<Value> dynamicSizes) {
        this.conversion = conversion;
        this.type = type;
        this.sizes = new Value[type.rank()];
        this.strides = new Value[type.rank()];
        List<MixedIndex> shape = MixedIndices.of(type.shape(), dynamicSizes);
        for (int dim = 0; dim < sizes.length; dim++) {
            sizes[dim] = Views.lowered(shape.get(dim), conversion);
        }
        Value stride = LlvmValues.index(conversion, 1);
        long known = 1;
        for (int dim = sizes.length - 1; dim >= 0; dim--) {
            strides[dim] = stride;
            boolean unit = known == 1;
            known = known == ShapedType.DYNAMIC || type.isDynamicDim(dim) ? ShapedType.DYNAMIC : known * type.dim(dim);
            if (unit) {
                stride = sizes[dim];
            } else if (known == ShapedType.DYNAMIC) {
                stride = new LlvmBuilder(conversion).mul(stride, sizes[dim]);
            } else {
                stride = LlvmValues.index(conversion, known);
            }
        }
        this.count = stride;
    }

    /** Declines the operation unless its type has the layout of a new buffer. */
    static boolean fits(MemRefType type, Conversion conversion) {
        return type.hasIdentityLayout()
                || conversion.decline("a new buffer cannot have a layout; take a view of a plain one");
    }

    Value count() {
        return count;
    }

    Value bytes() {
        return LlvmValues.sizeOf(conversion, conversion.convertedType(type.element()), GepIndex.of(count));
    }

    Value descriptor(Value allocated, Value aligned) {
        MemRefDescriptor descriptor =
                MemRefDescriptor.empty(conversion, type).setAllocated(allocated).setAligned(aligned);
        descriptor.setOffset(LlvmValues.index(conversion, 0));
        for (int dim = 0; dim < sizes.length; dim++) {
            descriptor.setSize(dim, sizes[dim]);
        }
        for (int dim = 0; dim < sizes.length; dim++) {
            descriptor.setStride(dim, strides[dim]);
        }
        return descriptor.value();
    }
}
