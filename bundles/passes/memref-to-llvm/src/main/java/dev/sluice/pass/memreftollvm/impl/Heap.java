package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.DeallocOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassOption;
import java.util.List;

/** Allocation through the C library. */
final class Heap {
    static final Setting<Boolean> USE_ALIGNED_ALLOC =
            Setting.of(PassOption.bool("use-aligned-alloc", false, "Allocates with aligned_alloc rather than malloc"));
    static final Setting<Boolean> USE_GENERIC_FUNCTIONS = Setting.of(PassOption.bool(
            "use-generic-functions", false, "Calls _mlir_memref_to_llvm_alloc and its like rather than the C library"));

    private static final long LEAST_ALIGNMENT = 16;

    private Heap() {}

    static boolean alloc(AllocationOp op, Conversion conversion) {
        MemRefType type = op.memrefType();
        if (!RowMajor.fits(type, conversion)) {
            return false;
        }
        RowMajor extents = new RowMajor(conversion, type, op.dynamicSizes());
        conversion.replace(
                op.operation(),
                conversion.settings().get(USE_ALIGNED_ALLOC)
                        ? withAlignedAlloc(op, extents, conversion)
                        : withMalloc(op, extents, conversion));
        return true;
    }

    private static Value withMalloc(AllocationOp op, RowMajor extents, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type element = op.memrefType().element();
        Value bytes = extents.bytes();
        Value alignment = null;
        IntegerAttr given = op.alignmentAttr();
        if (given != null) {
            alignment = LlvmValues.index(conversion, given.value());
        } else if (element.width() == 0 && !(element instanceof IndexType)) {
            // malloc aligns only for scalars.
            alignment = LlvmValues.sizeOf(conversion, conversion.convertedType(element), GepIndex.of(1));
        }
        Value padded = alignment == null ? bytes : llvm.add(bytes, alignment);
        Value allocated = allocate(op, functionName("malloc", "alloc", conversion), List.of(padded), conversion);
        if (alignment == null) {
            return extents.descriptor(allocated, allocated);
        }
        Value address = roundUp(llvm.ptrtoint(bytes.type(), allocated), alignment, conversion);
        return extents.descriptor(allocated, llvm.inttoptr(allocated.type(), address));
    }

    private static Value withAlignedAlloc(AllocationOp op, RowMajor extents, Conversion conversion) {
        MemRefType type = op.memrefType();
        long knownFactor = TypeLayout.size(conversion.convertedType(type.element()));
        IntegerAttr given = op.alignmentAttr();
        long alignment =
                given != null ? given.value() : Math.max(LEAST_ALIGNMENT, Long.highestOneBit(2 * knownFactor - 1));
        for (int dim = 0; dim < type.rank(); dim++) {
            knownFactor *= type.isDynamicDim(dim) ? 1 : type.dim(dim);
        }
        Value bytes = extents.bytes();
        Value boundary = LlvmValues.index(conversion, alignment);
        Value padded = knownFactor % alignment == 0 ? bytes : roundUp(bytes, boundary, conversion);
        String function = functionName("aligned_alloc", "aligned_alloc", conversion);
        Value allocated = allocate(op, function, List.of(boundary, padded), conversion);
        return extents.descriptor(allocated, allocated);
    }

    private static Value allocate(AllocationOp op, String function, List<Value> operands, Conversion conversion) {
        Operation call =
                ModuleSymbols.of(conversion).call(op.operation(), function, PointerType.of(op.context()), operands);
        Type pointer = LlvmTypeRules.pointerInto(op.memrefType(), conversion.typeConverter());
        return LlvmValues.inAddressSpace(conversion, call.result(), pointer);
    }

    private static Value roundUp(Value number, Value multiple, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value beyond = llvm.add(number, llvm.sub(multiple, LlvmValues.index(conversion, 1)));
        return llvm.sub(beyond, llvm.urem(beyond, multiple));
    }

    static boolean dealloc(DeallocOp op, Conversion conversion) {
        Value allocated = BufferPointers.allocated(op.memref(), conversion);
        Value generic = LlvmValues.inAddressSpace(conversion, allocated, PointerType.of(op.context()));
        ModuleSymbols.of(conversion)
                .call(op.operation(), functionName("free", "free", conversion), null, List.of(generic));
        conversion.erase(op.operation());
        return true;
    }

    private static String functionName(String inC, String generic, Conversion conversion) {
        return conversion.settings().get(USE_GENERIC_FUNCTIONS) ? "_mlir_memref_to_llvm_" + generic : inC;
    }
}
