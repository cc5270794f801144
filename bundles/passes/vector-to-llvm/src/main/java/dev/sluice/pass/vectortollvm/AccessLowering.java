package dev.sluice.pass.vectortollvm;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.LoadOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.Memory;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.StoreOp;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the accesses to one row. Each has the alignment that it states, or else that of the buffer's elements. */
final class AccessLowering {
    private static final String NOT_A_ROW =
            "its elements are not side by side in memory; " + ElementLowering.NEEDS_UNROLLING;

    private AccessLowering() {}

    static boolean load(LoadOp op, Conversion conversion) {
        if (!Memory.movesAsOne(op.baseType(), op.resultType())) {
            return conversion.decline(NOT_A_ROW);
        }
        MemRefDescriptor buffer = MemRefDescriptor.of(conversion, op.base());
        Value address = buffer.address(op.indices());
        Operation load = conversion.create(
                conversion.draft(LlvmOps.LOAD).operand(address).result(conversion.convertedType(op.resultType())));
        LlvmLoadOp.cast(load).setAlignment((long) alignment(buffer, op.alignment()));
        LlvmLoadOp.cast(load).setNontemporal(op.nontemporal());
        conversion.replace(op.operation(), load.result());
        return true;
    }

    static boolean store(StoreOp op, Conversion conversion) {
        if (!Memory.movesAsOne(op.baseType(), op.valueToStoreType())) {
            return conversion.decline(NOT_A_ROW);
        }
        MemRefDescriptor buffer = MemRefDescriptor.of(conversion, op.base());
        Value address = buffer.address(op.indices());
        LlvmStoreOp store = new LlvmBuilder(conversion).store(conversion.converted(op.valueToStore()), address);
        store.setAlignment((long) alignment(buffer, op.alignment()));
        store.setNontemporal(op.nontemporal());
        conversion.erase(op.operation());
        return true;
    }

    static boolean maskedRead(MaskedReadOp op, Conversion conversion) {
        if (!holdsRows(op.base())) {
            return conversion.decline(NOT_A_ROW);
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        MemRefDescriptor buffer = MemRefDescriptor.of(conversion, op.base());
        Value address = buffer.address(op.indices());
        Value passThru = conversion.converted(op.passThru());
        conversion.replace(
                op.operation(),
                op.operation().is(VectorOps.EXPANDLOAD)
                        ? llvm.intrMaskedExpandload(
                                address, op.mask(), passThru, alignedArgument(op, 0, op.alignment()), null)
                        : llvm.intrMaskedLoad(
                                passThru.type(),
                                address,
                                op.mask(),
                                passThru,
                                alignment(buffer, op.alignment()),
                                false));
        return true;
    }

    static boolean maskedWrite(MaskedWriteOp op, Conversion conversion) {
        if (!holdsRows(op.base())) {
            return conversion.decline(NOT_A_ROW);
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        MemRefDescriptor buffer = MemRefDescriptor.of(conversion, op.base());
        Value address = buffer.address(op.indices());
        Value value = conversion.converted(op.valueToStore());
        if (op.operation().is(VectorOps.COMPRESSSTORE)) {
            llvm.intrMaskedCompressstore(value, address, op.mask(), alignedArgument(op, 1, op.alignment()), null);
        } else {
            llvm.intrMaskedStore(value, address, op.mask(), alignment(buffer, op.alignment()));
        }
        conversion.erase(op.operation());
        return true;
    }

    /** The intrinsics that pack elements take their alignment as an attribute of one of their three arguments. */
    private static @Nullable List<DictionaryAttr> alignedArgument(OpView op, int pointer, @Nullable Long alignment) {
        if (alignment == null) {
            return null;
        }
        DictionaryAttr none = DictionaryAttr.empty(op.context());
        List<DictionaryAttr> arguments = new ArrayList<>(List.of(none, none, none));
        arguments.set(
                pointer,
                none.with("llvm.align", IntegerAttr.of(op.context().types().i64(), alignment)));
        return arguments;
    }

    static boolean gather(GatherOp op, Conversion conversion) {
        if (!holdsRows(op.base())) {
            return conversion.decline(NOT_A_ROW);
        }
        MemRefDescriptor buffer = MemRefDescriptor.of(conversion, op.base());
        Value addresses = addresses(conversion, buffer, op.offsets(), op.indices());
        Value passThru = conversion.converted(op.passThru());
        conversion.replace(
                op.operation(),
                new LlvmBuilder(conversion)
                        .intrMaskedGather(
                                passThru.type(), addresses, op.mask(), passThru, alignment(buffer, op.alignment())));
        return true;
    }

    static boolean scatter(ScatterOp op, Conversion conversion) {
        if (!holdsRows(op.base())) {
            return conversion.decline(NOT_A_ROW);
        }
        MemRefDescriptor buffer = MemRefDescriptor.of(conversion, op.base());
        Value addresses = addresses(conversion, buffer, op.offsets(), op.indices());
        new LlvmBuilder(conversion)
                .intrMaskedScatter(
                        conversion.converted(op.valueToStore()),
                        addresses,
                        op.mask(),
                        alignment(buffer, op.alignment()));
        conversion.erase(op.operation());
        return true;
    }

    private static Value addresses(Conversion conversion, MemRefDescriptor buffer, List<Value> offsets, Value indices) {
        Value start = buffer.address(offsets);
        return new LlvmBuilder(conversion)
                .getelementptr(
                        indices.type().withElement(start.type()),
                        start,
                        List.of(conversion.converted(indices)),
                        new int[] {GepIndex.DYNAMIC},
                        buffer.elementType());
    }

    private static boolean holdsRows(Value base) {
        return base.type() instanceof MemRefType type
                && Memory.hasUnitStride(type)
                && Memory.isUnpadded(type.element());
    }

    private static int alignment(MemRefDescriptor buffer, @Nullable Long stated) {
        return stated == null ? TypeLayout.alignment(buffer.elementType()) : (int) Math.min(stated, 1 << 30);
    }
}
