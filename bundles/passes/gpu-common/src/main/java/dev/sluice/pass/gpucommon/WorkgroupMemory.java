package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.TypeConverter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Declares the globals that hold workgroup memory, and keeps each function within what its chip has. */
final class WorkgroupMemory {
    /** LLVM merges neighbouring accesses into ones of up to this many bytes, whatever the declared alignment. */
    private static final int LEAST_ALIGNMENT = 16;

    private static final String DYNAMIC_NAME = "__dynamic_shmem__0";

    private final Conversion conversion;
    private final int addressSpace;
    private final Map<Operation, String> dynamicNames = new HashMap<>();
    private final Map<Operation, Boolean> hasGlobals = new HashMap<>();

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
    Value declare(Operation user, String name, MemRefType type, long alignment) {
        Type array = ArrayType.of(conversion.convertedType(type.element()), span(type));
        Value address = addressOf(declareGlobal(user, name, array, alignment, Linkage.INTERNAL));
        return GepIndex.gep(conversion, address, array, GepNoWrapFlags.NONE, GepIndex.of(0), GepIndex.of(0));
    }

    private String declareGlobal(Operation user, String name, Type array, long alignment, Linkage linkage) {
        Context context = conversion.context();
        long bytes = Math.max(Math.max(alignment, LEAST_ALIGNMENT), TypeLayout.alignment(array));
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
                                        IntegerAttr.of(context.types().i64(), bytes))
                                .attribute(
                                        "addr_space",
                                        IntegerAttr.of(context.types().i32(), addressSpace)));
        // As upstream has it, a function's buffers stand in order in front of it.
        if (user.is(GpuOps.FUNC)) {
            conversion.moveBefore(global, user);
        }
        return Objects.requireNonNull(SymbolTable.nameOf(global));
    }

    private Value addressOf(String name) {
        return new LlvmBuilder(conversion).mlirAddressof(PointerType.of(conversion.context(), addressSpace), name);
    }

    /** A global of no bytes stands for the memory that the launch provides. */
    static boolean lowerDynamic(Operation op, Conversion conversion) {
        WorkgroupMemory memory = of(conversion);
        Type bytes = conversion.types().i8();
        // Upstream's is internal, which LLVM for NVIDIA takes for a static buffer of no size.
        Linkage linkage = conversion.settings().get(DeviceSettings.AS_UPSTREAM) ? Linkage.INTERNAL : Linkage.EXTERNAL;
        String name = memory.dynamicNames.computeIfAbsent(
                op.enclosing(Trait.SYMBOL_TABLE),
                module -> memory.declareGlobal(op, DYNAMIC_NAME, ArrayType.of(bytes, 0), 0, linkage));
        Value start = GepIndex.gep(conversion, memory.addressOf(name), bytes, GepNoWrapFlags.NONE, GepIndex.of(0));
        Value zero = LlvmValues.index(conversion, 0);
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

    /** Fails at the first buffer that does not fit, among the function's own and the globals that it names. */
    void checkLimit(GpuFuncOp function, Device device) {
        String chip = conversion.settings().get(Setting.CHIP);
        long limit = device.sharedBytes(chip);
        List<Value> buffers = new ArrayList<>(Kernels.workgroupBuffers(function));
        Operation module = Objects.requireNonNull(function.operation().parentOp());
        if (hasGlobals.computeIfAbsent(module, WorkgroupMemory::declaresGlobal)) {
            Set<Attribute> seen = new HashSet<>();
            function.operation().walk(op -> {
                if (op.is("memref.get_global") && isShared(op.result().type()) && seen.add(op.attribute("name"))) {
                    buffers.add(op.result());
                }
            });
        }
        long used = 0;
        for (Value buffer : buffers) {
            MemRefType type = (MemRefType) buffer.type();
            long bytes =
                    Math.min(span(type), Integer.MAX_VALUE) * TypeLayout.size(conversion.convertedType(type.element()));
            long before = (used + LEAST_ALIGNMENT - 1) & -LEAST_ALIGNMENT;
            used = before + bytes;
            if (used > limit) {
                throw DiagnosticException.at(
                        buffer.location(),
                        "this workgroup buffer takes " + bytes + " bytes"
                                + (before == 0 ? "" : ", after " + before + " for others") + ", but " + chip
                                + " allows a kernel to declare "
                                + limit);
            }
        }
    }

    /** Most modules have none, which saves a walk. It may have been lowered already. */
    private static boolean declaresGlobal(Operation module) {
        for (Operation op : module.region(0).entry()) {
            if (op.is(LlvmOps.MLIR_GLOBAL) || op.is("memref.global")) {
                return true;
            }
        }
        return false;
    }

    private boolean isShared(Type type) {
        TypeConverter types = conversion.typeConverter();
        return types.whyNot(type) == null && LlvmTypeRules.addressSpace((MemRefType) type, types) == addressSpace;
    }
}
