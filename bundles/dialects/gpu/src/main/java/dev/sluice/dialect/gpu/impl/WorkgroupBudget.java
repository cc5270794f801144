package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.dialect.memref.GlobalOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each kernel within the workgroup memory that its chip has. A kernel takes its own buffers, and those of all the
 * functions and globals that it reaches. Before lowering, the sizes are lower bounds; afterwards they are exact.
 */
final class WorkgroupBudget {
    /** Both vendors' number for workgroup memory. */
    private static final int ADDRESS_SPACE = 3;

    /** Large enough to exceed every limit, and small enough not to overflow. */
    private static final long HUGE = Integer.MAX_VALUE;

    private record Buffer(Location location, long bytes, long alignment) {}

    private WorkgroupBudget() {}

    static void verify(GpuModuleOp view) {
        Operation module = view.operation();
        DialectAttr target = Targets.current(module);
        if (target == null) {
            return;
        }
        // Most modules fit as a whole, which saves following their references.
        List<Buffer> all = new ArrayList<>();
        for (Operation symbol : view.bodyRegion().entry()) {
            addBuffers(symbol, all);
        }
        long most = 0;
        for (Buffer buffer : all) {
            most += roundUp(buffer.bytes(), buffer.alignment());
        }
        long limit = most == 0 ? Long.MAX_VALUE : limit(target);
        if (most <= limit) {
            return;
        }
        SymbolTable symbols = new SymbolTable(module);
        for (Operation function : view.bodyRegion().entry()) {
            if (isKernel(function)) {
                verifyFit(function, reachedBy(function, symbols), Targets.chip(target), limit);
            }
        }
    }

    private static long limit(DialectAttr target) {
        LoadedDialect vendor =
                target.context().definitions().findDialect(target.definition().dialectName());
        var chips = vendor == null ? null : vendor.chips();
        return chips == null ? Long.MAX_VALUE : chips.limit(Targets.chip(target), Targets.WORKGROUP_BYTES);
    }

    /** Once lowered, a kernel may have only its vendor's mark, such as {@code nvvm.kernel}. */
    private static boolean isKernel(Operation function) {
        for (NamedAttribute attribute : function.discardable().entries()) {
            if (attribute.name().endsWith(".kernel")) {
                return true;
            }
        }
        return false;
    }

    private static List<Buffer> reachedBy(Operation kernel, SymbolTable symbols) {
        List<Operation> reached = new ArrayList<>(List.of(kernel));
        Set<Operation> seen = new HashSet<>(reached);
        List<Buffer> buffers = new ArrayList<>();
        for (int i = 0; i < reached.size(); i++) {
            addBuffers(reached.get(i), buffers);
            reached.get(i)
                    .walk(op -> SymbolTable.forEachReference(op, reference -> {
                        Operation symbol = symbols.lookup(reference.root());
                        if (symbol != null && seen.add(symbol)) {
                            reached.add(symbol);
                        }
                    }));
        }
        return buffers;
    }

    private static void verifyFit(Operation kernel, List<Buffer> buffers, String chip, long limit) {
        // This order wastes the least on padding.
        buffers.sort(Comparator.comparingLong(buffer -> -buffer.alignment()));
        long used = 0;
        for (Buffer buffer : buffers) {
            long before = roundUp(used, buffer.alignment());
            used = before + buffer.bytes();
            if (used > limit && buffer.bytes() > 0) {
                String others = before == 0 ? "" : ", after " + before + " for others";
                throw DiagnosticException.at(
                                buffer.location(),
                                "this workgroup buffer takes " + buffer.bytes() + " bytes" + others + ", but " + chip
                                        + " allows a kernel to declare " + limit)
                        .withNote(kernel.location(), "in the kernel @" + SymbolTable.nameOf(kernel));
            }
        }
    }

    private static void addBuffers(Operation symbol, List<Buffer> buffers) {
        if (symbol.is(GpuOps.FUNC)) {
            for (Value buffer : Kernels.workgroupBuffers(GpuFuncOp.cast(symbol))) {
                buffers.add(new Buffer(buffer.location(), leastBytes((MemRefType) buffer.type()), 1));
            }
        } else if (symbol.is(MemrefOps.GLOBAL)) {
            MemRefType type = (MemRefType) GlobalOp.cast(symbol).type();
            if (Kernels.isInWorkgroupMemory(type) || isWorkgroupNumber(type.memorySpace())) {
                buffers.add(new Buffer(symbol.location(), leastBytes(type), 1));
            }
        } else if (symbol.is(LlvmOps.MLIR_GLOBAL) && isWorkgroupNumber(symbol.attribute("addr_space"))) {
            Type type = LlvmGlobalOp.cast(symbol).globalType();
            long alignment = symbol.attribute("alignment") instanceof IntegerAttr given && given.value() > 0
                    ? given.value()
                    : TypeLayout.alignment(type);
            buffers.add(new Buffer(symbol.location(), TypeLayout.size(type), Math.max(alignment, 1)));
        }
    }

    private static boolean isWorkgroupNumber(@Nullable Attribute space) {
        return space instanceof IntegerAttr number && number.value() == ADDRESS_SPACE;
    }

    /** Zero where the size depends on how the type is lowered. */
    private static long leastBytes(MemRefType type) {
        Type scalar = type.element().elementOrSelf();
        if (!type.hasStaticShape() || !(scalar instanceof IntegerType || scalar instanceof FloatType)) {
            return 0;
        }
        long count = 1;
        for (int dim = 0; dim < type.rank(); dim++) {
            count = Math.min(count * Math.min(type.dim(dim), HUGE), HUGE);
        }
        return type.hasIdentityLayout() ? count * TypeLayout.storeSize(type.element()) : 0;
    }

    private static long roundUp(long bytes, long alignment) {
        return (bytes + alignment - 1) / alignment * alignment;
    }
}
