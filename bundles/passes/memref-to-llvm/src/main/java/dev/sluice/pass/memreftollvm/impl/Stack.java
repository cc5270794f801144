package dev.sluice.pass.memreftollvm.impl;

import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Allocation on the stack. */
final class Stack {
    private Stack() {}

    static boolean alloca(AllocationOp op, Conversion conversion) {
        return RowMajor.fits(op.memrefType(), conversion)
                && alloca(op, LlvmTypeRules.addressSpace(op.memrefType(), conversion.typeConverter()), conversion);
    }

    /** Allocates at the insertion point in one address space, which the memref may see through another. */
    static boolean alloca(AllocationOp op, int addressSpace, Conversion conversion) {
        MemRefType type = op.memrefType();
        RowMajor extents = new RowMajor(conversion, type, op.dynamicSizes());
        Value slot = allocate(
                conversion,
                addressSpace,
                conversion.convertedType(type.element()),
                extents.count(),
                op.alignmentAttr());
        Value pointer = LlvmValues.inAddressSpace(
                conversion, slot, LlvmTypeRules.pointerInto(type, conversion.typeConverter()));
        conversion.replace(op.operation(), extents.descriptor(pointer, pointer));
        return true;
    }

    /** The buffers then last as long as the function does. */
    static boolean inlineScope(Operation op, Conversion conversion) {
        conversion.replace(op, conversion.inlineBody(op.region(0), List.of(), op));
        return true;
    }

    /** Stores a value in a new slot, and gives its generic address. */
    static Value spill(Value value, Conversion conversion) {
        int addressSpace =
                conversion.settings().get(LlvmSettings.ADDRESS_SPACES).stack();
        Value slot = allocate(conversion, addressSpace, value.type(), LlvmValues.index(conversion, 1), null);
        new LlvmBuilder(conversion).store(value, slot);
        return LlvmValues.inAddressSpace(conversion, slot, PointerType.of(conversion.context()));
    }

    private static Value allocate(
            Builder builder, int addressSpace, Type element, Value count, @Nullable Attribute alignment) {
        return builder.value(builder.draft(LlvmOps.ALLOCA)
                .operand(count)
                .slot(LlvmAllocaOp.ELEM_TYPE_SLOT, TypeAttr.of(element))
                .slot(LlvmAllocaOp.ALIGNMENT_SLOT, alignment)
                .result(PointerType.of(builder.context(), addressSpace)));
    }
}
