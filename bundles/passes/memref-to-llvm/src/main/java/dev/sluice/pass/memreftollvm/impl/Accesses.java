package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.dialect.memref.AssumeAlignmentOp;
import dev.sluice.dialect.memref.CopyOp;
import dev.sluice.dialect.memref.LoadOp;
import dev.sluice.dialect.memref.PrefetchOp;
import dev.sluice.dialect.memref.StoreOp;
import dev.sluice.dialect.memref.ViewTypes;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** Loads, stores, copies and promises of alignment. */
final class Accesses {
    private Accesses() {}

    static boolean load(LoadOp op, Conversion conversion) {
        MemRefDescriptor memref = MemRefDescriptor.of(conversion, op.memref());
        Value address = memref.addressInBounds(op.indices());
        Operation load = conversion.create(conversion
                .draft(LlvmOps.LOAD)
                .operand(address)
                .slot(LlvmLoadOp.ALIGNMENT_SLOT, op.alignmentAttr())
                .slot(LlvmLoadOp.NONTEMPORAL_SLOT, op.nontemporal() ? UnitAttr.of(op.context()) : null)
                .result(memref.elementType()));
        conversion.replace(op.operation(), load.result());
        return true;
    }

    static boolean store(StoreOp op, Conversion conversion) {
        Value address = MemRefDescriptor.of(conversion, op.memref()).addressInBounds(op.indices());
        Value value = conversion.converted(op.value());
        conversion.create(conversion
                .draft(LlvmOps.STORE)
                .operand(value)
                .operand(address)
                .slot(LlvmStoreOp.ALIGNMENT_SLOT, op.alignmentAttr())
                .slot(LlvmStoreOp.NONTEMPORAL_SLOT, op.nontemporal() ? UnitAttr.of(op.context()) : null));
        conversion.erase(op.operation());
        return true;
    }

    static boolean prefetch(PrefetchOp op, Conversion conversion) {
        Value address = MemRefDescriptor.of(conversion, op.memref()).address(op.indices());
        new LlvmBuilder(conversion)
                .intrPrefetch(address, op.isWrite() ? 1 : 0, op.localityHint(), op.isDataCache() ? 1 : 0);
        conversion.erase(op.operation());
        return true;
    }

    static boolean copy(CopyOp op, Conversion conversion) {
        if (!isContiguous(op.source()) || !isContiguous(op.target())) {
            return conversion.decline("only ranked memrefs can be copied, and only lower-to copies those with gaps");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        MemRefDescriptor source = MemRefDescriptor.of(conversion, op.source());
        Value count = LlvmValues.index(conversion, 1);
        for (int dim = 0; dim < source.type().rank(); dim++) {
            count = llvm.mul(count, source.size(dim));
        }
        Value bytes = llvm.mul(count, LlvmValues.sizeOf(conversion, source.elementType(), GepIndex.of(1)));
        Value from = start(source, conversion);
        llvm.intrMemcpy(start(MemRefDescriptor.of(conversion, op.target()), conversion), from, bytes, false);
        conversion.erase(op.operation());
        return true;
    }

    private static boolean isContiguous(Value memref) {
        return memref.type() instanceof MemRefType type && ViewTypes.isContiguous(type);
    }

    private static Value start(MemRefDescriptor memref, Conversion conversion) {
        return LlvmValues.advance(conversion, memref.aligned(), memref.elementType(), GepIndex.of(memref.offset()));
    }

    static boolean assumeAlignment(AssumeAlignmentOp op, Conversion conversion) {
        Context context = op.context();
        MemRefDescriptor memref = MemRefDescriptor.of(conversion, op.memref());
        List<Value> bundle = List.of(memref.firstElement(), LlvmValues.index(conversion, op.alignment()));
        Value always = LlvmConstants.integer(conversion, conversion.types().i1(), 1);
        conversion.create(conversion
                .draft(LlvmOps.INTR_ASSUME)
                .operand(always)
                .operands(bundle)
                .attribute("op_bundle_sizes", DenseArrayAttr.ofI32(context, bundle.size()))
                .attribute("op_bundle_tags", ArrayAttr.of(context, List.of(StringAttr.of(context, "align")))));
        conversion.replace(op.operation(), memref.value());
        return true;
    }
}
