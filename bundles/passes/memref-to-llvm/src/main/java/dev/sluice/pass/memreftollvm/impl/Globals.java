package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.memref.GetGlobalOp;
import dev.sluice.dialect.memref.GlobalOp;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.transform.convert.Conversion;
import java.util.Arrays;
import java.util.List;

/** Globals, as nested LLVM arrays. */
final class Globals {
    /** Stands for the allocated pointer of a global, so that freeing it fails in a way that is easy to recognise. */
    private static final long NOT_ALLOCATED = 0xDEADBEEFL;

    private Globals() {}

    static boolean global(GlobalOp op, Conversion conversion) {
        MemRefType type = op.type();
        String reason = conversion.typeConverter().whyNot(type);
        if (reason != null) {
            return conversion.decline(reason);
        }
        if (!RowMajor.fits(type, conversion)) {
            return false;
        }
        Attribute initial = op.initialValue();
        Attribute value = type.rank() == 0 && initial instanceof DenseElementsAttr elements ? elements.get(0) : initial;
        boolean isPublic = SymbolTable.visibilityOf(op.operation()).equals("public");
        LlvmGlobalOp global = LlvmGlobalOp.cast(
                conversion.create(draft(op.symName(), type, isPublic ? Linkage.EXTERNAL : Linkage.PRIVATE, conversion)
                        .attribute("constant", op.constantAttr())
                        .attribute("alignment", op.alignmentAttr())
                        .attribute("value", initial instanceof UnitAttr ? null : value)));
        if (initial instanceof UnitAttr) {
            LlvmBuilder llvm = new LlvmBuilder(conversion);
            conversion.addBlock(global.initializer(), null, List.of());
            llvm.returnOp(llvm.mlirUndef(global.globalType()));
        }
        conversion.erase(op.operation());
        return true;
    }

    /** An {@code llvm.mlir.global} with room for a memref. */
    static OpDraft draft(String name, MemRefType type, Linkage linkage, Conversion conversion) {
        Context context = conversion.context();
        int addressSpace = LlvmTypeRules.addressSpace(type, conversion.typeConverter());
        return conversion
                .draft(LlvmOps.MLIR_GLOBAL)
                .attribute("sym_name", StringAttr.of(context, name))
                .attribute("global_type", TypeAttr.of(arrayType(type, conversion)))
                .attribute("linkage", LinkageAttr.of(context, linkage))
                .attribute("addr_space", IntegerAttr.of(context.types().i32(), addressSpace));
    }

    private static Type arrayType(MemRefType type, Conversion conversion) {
        Type array = conversion.convertedType(type.element());
        for (int dim = type.rank() - 1; dim >= 0; dim--) {
            array = ArrayType.of(array, type.dim(dim));
        }
        return array;
    }

    static boolean getGlobal(GetGlobalOp op, Conversion conversion) {
        MemRefType type = (MemRefType) op.result().type();
        if (!RowMajor.fits(type, conversion)) {
            return false;
        }
        conversion.replace(op.operation(), descriptor(op.name(), type, conversion));
        return true;
    }

    static Value descriptor(String name, MemRefType type, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type pointer = LlvmTypeRules.pointerInto(type, conversion.typeConverter());
        GepIndex[] zeros = new GepIndex[type.rank() + 1];
        Arrays.fill(zeros, GepIndex.of(0));
        Value first = GepIndex.gep(
                conversion, llvm.mlirAddressof(pointer, name), arrayType(type, conversion), GepNoWrapFlags.NONE, zeros);
        Value allocated = llvm.inttoptr(pointer, LlvmValues.index(conversion, NOT_ALLOCATED));
        RowMajor extents = new RowMajor(conversion, type, List.of());
        if (!conversion.folds()) {
            // Nothing uses the size, but the named passes give the operations that MLIR's give.
            extents.bytes();
        }
        return extents.descriptor(allocated, first);
    }
}
