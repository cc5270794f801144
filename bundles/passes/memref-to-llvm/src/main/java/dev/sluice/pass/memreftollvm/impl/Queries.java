package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.memref.DimOp;
import dev.sluice.dialect.memref.RankOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.pass.llvmcommon.UnrankedDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** The operations that read a descriptor. */
final class Queries {
    private static final int OFFSET_FIELD = 2;

    private Queries() {}

    static boolean dim(DimOp op, Conversion conversion) {
        conversion.replace(
                op.operation(),
                op.source().type() instanceof MemRefType ? rankedSize(op, conversion) : unrankedSize(op, conversion));
        return true;
    }

    private static Value rankedSize(DimOp op, Conversion conversion) {
        MemRefDescriptor memref = MemRefDescriptor.of(conversion, op.source());
        int rank = memref.type().rank();
        IntegerAttr constant = op.index().constantInteger();
        if (constant != null && constant.value() >= 0 && constant.value() < rank) {
            return memref.sizeOrConstant((int) constant.value());
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value index = conversion.converted(op.index());
        if (!conversion.folds()) {
            // The named passes go through memory, as MLIR's do; a device is better off with selects.
            Value sizes = memref.sizes();
            Value slot = Stack.spill(sizes, conversion);
            return llvm.load(
                    index.type(),
                    GepIndex.gep(
                            conversion, slot, sizes.type(), GepNoWrapFlags.NONE, GepIndex.of(0), GepIndex.of(index)));
        }
        Value size = memref.sizeOrConstant(0);
        for (int dim = 1; dim < rank; dim++) {
            Value chosen = llvm.icmp(index, LlvmValues.index(conversion, dim), ICmpPredicate.EQ);
            size = llvm.select(chosen, memref.sizeOrConstant(dim), size);
        }
        return size;
    }

    /** The sizes follow the offset, which has the same place in a descriptor of any rank. */
    private static Value unrankedSize(DimOp op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type header = conversion.convertedType(((UnrankedMemRefType) op.source().type()).withShape());
        Value descriptor = UnrankedDescriptor.pointer(conversion, op.source());
        Value offset = GepIndex.gep(
                conversion, descriptor, header, GepNoWrapFlags.NONE, GepIndex.of(0), GepIndex.of(OFFSET_FIELD));
        Value steps = llvm.add(LlvmValues.index(conversion, 1), conversion.converted(op.index()));
        return llvm.load(steps.type(), LlvmValues.advance(conversion, offset, steps.type(), GepIndex.of(steps)));
    }

    static boolean rank(RankOp op, Conversion conversion) {
        conversion.replace(
                op.operation(),
                op.memref().type() instanceof MemRefType type
                        ? LlvmValues.index(conversion, type.rank())
                        : UnrankedDescriptor.rank(conversion, op.memref()));
        return true;
    }

    static boolean pointer(Operation op, Conversion conversion) {
        Value aligned = BufferPointers.aligned(op.operand(0), conversion);
        conversion.replace(
                op,
                new LlvmBuilder(conversion).ptrtoint(conversion.typeConverter().indexType(), aligned));
        return true;
    }

    static boolean metadata(Operation op, Conversion conversion) {
        List<Value> parts = MemRefDescriptor.of(conversion, op.operand(0)).unpack();
        Value allocated = parts.remove(0);
        MemRefType base = (MemRefType) op.result(0).type();
        parts.set(
                0,
                MemRefDescriptor.ofPointers(conversion, base, allocated, parts.get(0))
                        .value());
        conversion.replace(op, parts);
        return true;
    }
}
