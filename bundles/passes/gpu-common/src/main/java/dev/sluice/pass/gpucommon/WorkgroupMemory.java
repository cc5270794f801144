package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Declares the globals that hold workgroup memory. */
final class WorkgroupMemory {
    /** LLVM merges neighbouring accesses into ones of up to this many bytes, whatever the declared alignment. */
    private static final int LEAST_ALIGNMENT = 16;

    private static final String DYNAMIC_NAME = "__dynamic_shmem__0";

    private final Conversion conversion;
    private final int addressSpace;
    private final Map<Operation, Operation> dynamicGlobals = new HashMap<>();

    private WorkgroupMemory(Conversion conversion) {
        this.conversion = conversion;
        this.addressSpace =
                conversion.settings().get(LlvmSettings.ADDRESS_SPACES).workgroup();
    }

    static WorkgroupMemory of(Conversion conversion) {
        return conversion.scratch(WorkgroupMemory.class, WorkgroupMemory::new);
    }

    /** The elements from a static buffer's pointer to its last one; negative if it reaches below that pointer. */
    static long span(MemRefType type) {
        if (type.hasIdentityLayout() || type.elementCount() == 0) {
            return type.elementCount();
        }
        StridedLayoutAttr layout = Objects.requireNonNull(type.stridedLayout());
        long last = layout.offset();
        for (int dim = 0; dim < type.rank(); dim++) {
            if (layout.offset() < 0 || layout.stride(dim) < 0) {
                return -1;
            }
            last += (type.dim(dim) - 1) * layout.stride(dim);
        }
        return last + 1;
    }

    /** Declares a buffer, and returns the address of its first element. */
    Value declare(Operation user, String name, Value buffer, long alignment) {
        MemRefType type = (MemRefType) buffer.type();
        Type array = ArrayType.of(conversion.convertedType(type.element()), span(type));
        Operation global = declareGlobal(user, name, array, alignment, Linkage.INTERNAL);
        global.setLocation(buffer.location());
        Value address = addressOf(global);
        return GepIndex.gep(conversion, address, array, GepNoWrapFlags.NONE, GepIndex.of(0), GepIndex.of(0));
    }

    private Operation declareGlobal(Operation user, String name, Type array, long alignment, Linkage linkage) {
        Context context = conversion.context();
        long bytes = conversion.settings().get(DeviceSettings.AS_UPSTREAM)
                ? alignment
                : Math.max(Math.max(alignment, LEAST_ALIGNMENT), TypeLayout.alignment(array));
        Operation global = ModuleSymbols.of(conversion)
                .add(
                        user,
                        conversion
                                .draft(LlvmOps.MLIR_GLOBAL)
                                .attribute(SymbolTable.NAME, StringAttr.of(context, name))
                                .attribute("global_type", TypeAttr.of(array))
                                .attribute("linkage", LinkageAttr.of(context, linkage))
                                .attribute(
                                        "alignment",
                                        bytes == 0
                                                ? null
                                                : IntegerAttr.of(context.types().i64(), bytes))
                                .attribute(
                                        "addr_space",
                                        IntegerAttr.of(context.types().i32(), addressSpace)));
        // As upstream has it, a function's buffers stand in order in front of it.
        if (user.is(GpuOps.FUNC)) {
            conversion.moveBefore(global, user);
        }
        return global;
    }

    private Value addressOf(Operation global) {
        String name = LlvmGlobalOp.cast(global).symName();
        return new LlvmBuilder(conversion).mlirAddressof(PointerType.of(conversion.context(), addressSpace), name);
    }

    /** A global of no bytes stands for the memory that the launch provides. */
    static boolean lowerDynamic(Operation op, Conversion conversion, int alignment) {
        WorkgroupMemory memory = of(conversion);
        Type bytes = conversion.types().i8();
        boolean asUpstream = conversion.settings().get(DeviceSettings.AS_UPSTREAM);
        // Upstream's is internal, which LLVM for NVIDIA takes for a static buffer of no size.
        Linkage linkage = asUpstream ? Linkage.INTERNAL : Linkage.EXTERNAL;
        Operation global = memory.dynamicGlobals.computeIfAbsent(
                op.enclosing(Trait.SYMBOL_TABLE),
                module -> memory.declareGlobal(op, DYNAMIC_NAME, ArrayType.of(bytes, 0), alignment, linkage));
        Value start = GepIndex.gep(conversion, memory.addressOf(global), bytes, GepNoWrapFlags.NONE, GepIndex.of(0));
        Value zero = LlvmValues.index(conversion, 0);
        if (asUpstream) {
            // Upstream also works out the buffer's bytes, and leaves them unused.
            LlvmValues.sizeOf(conversion, bytes, GepIndex.of(zero));
        }
        conversion.replace(
                op,
                MemRefDescriptor.empty(conversion, (MemRefType) op.result().type())
                        .setAllocated(start)
                        .setAligned(start)
                        .setOffset(zero)
                        .setSize(0, zero)
                        .setStride(0, LlvmValues.index(conversion, 1))
                        .value());
        return true;
    }
}
