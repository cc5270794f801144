package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.pass.llvmcommon.UnrankedDescriptor;
import dev.sluice.transform.convert.Conversion;

/** The two pointers of a ranked or unranked memref. Every descriptor starts with them, whatever its rank. */
final class BufferPointers {
    private BufferPointers() {}

    static Value allocated(Value memref, Conversion conversion) {
        return memref.type() instanceof MemRefType
                ? MemRefDescriptor.of(conversion, memref).allocated()
                : new LlvmBuilder(conversion)
                        .load(typeFor(memref, conversion), UnrankedDescriptor.pointer(conversion, memref));
    }

    static Value aligned(Value memref, Conversion conversion) {
        if (memref.type() instanceof MemRefType) {
            return MemRefDescriptor.of(conversion, memref).aligned();
        }
        Type pointer = typeFor(memref, conversion);
        Value field =
                LlvmValues.advance(conversion, UnrankedDescriptor.pointer(conversion, memref), pointer, GepIndex.of(1));
        return new LlvmBuilder(conversion).load(pointer, field);
    }

    private static Type typeFor(Value memref, Conversion conversion) {
        return LlvmTypeRules.pointerInto((ShapedType) memref.type(), conversion.typeConverter());
    }
}
