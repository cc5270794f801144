package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AddressSpace;
import dev.sluice.dialect.gpu.AddressSpaceAttr;
import dev.sluice.dialect.gpu.DynamicSharedMemoryOp;
import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.GpuReturnOp;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.MemRefType;
import java.util.List;
import java.util.Objects;

/** The rules for functions and their memory. */
final class FuncChecks {
    private FuncChecks() {}

    static void verifyFunc(GpuFuncOp function) {
        Operation op = function.operation();
        FunctionType type = function.functionType();
        if (SymbolTable.nameOf(op) == null) {
            throw op.error("needs a string attribute 'sym_name'");
        }
        if (function.body().isEmpty()) {
            throw op.error("needs a body");
        }
        if (Kernels.isKernel(op) && !type.results().isEmpty()) {
            throw op.error("is a kernel, and so cannot have results; write them to a buffer");
        }
        for (Kernels.Extent extent : Kernels.Extent.values()) {
            if (op.attribute(extent.declaredName()) instanceof DenseArrayAttr sizes && sizes.size() != 3) {
                throw op.error("needs three sizes in '" + extent.declaredName() + "', but has " + sizes.size());
            }
        }
        Functions.verifyAttributes(op, type.inputs().size(), type.results().size());
        Functions.verifyLeadingArguments(op, type.inputs());
        int buffers = function.body().entry().argumentCount() - type.inputs().size();
        int workgroupCount = Kernels.workgroupCount(function);
        if (workgroupCount < 0 || workgroupCount > buffers) {
            throw op.error("declares " + workgroupCount + " workgroup buffers, but its entry block has " + buffers
                    + " arguments beyond its signature");
        }
        verifyBuffers(op, Kernels.workgroupBuffers(function), AddressSpace.WORKGROUP);
        verifyBuffers(op, Kernels.privateBuffers(function), AddressSpace.PRIVATE);
    }

    static void verifyBuffers(Operation function, List<Value> buffers, AddressSpace expected) {
        for (Value buffer : buffers) {
            if (!(buffer.type() instanceof MemRefType type)) {
                throw function.error(
                        "needs a memref for a " + expected.keyword() + " buffer, but has " + buffer.type());
            }
            // Another kind of memory space, such as a number, is the vendor's business.
            Attribute space = type.memorySpace();
            if (space != null
                    && AddressSpaceAttr.is(space)
                    && AddressSpaceAttr.cast(space).value() != expected) {
                throw function.error("has a " + expected.keyword() + " buffer in another address space: " + type);
            }
        }
    }

    static void verifyReturn(GpuReturnOp exit) {
        Operation op = exit.operation();
        GpuFuncOp function = GpuFuncOp.cast(Objects.requireNonNull(op.parentOp()));
        Functions.verifyTypes(
                op,
                "operand",
                op.operands(),
                "its function",
                function.functionType().results());
    }

    static void verifyDynamicSharedMemory(DynamicSharedMemoryOp memory) {
        MemRefType type = (MemRefType) memory.resultMemref().type();
        if (!Kernels.isInWorkgroupMemory(type)) {
            throw memory.error("needs a result in #gpu.address_space<workgroup>, but has " + type);
        }
        if (type.hasStaticShape()) {
            throw memory.error("gets its size from the launch, so its result must be a memref<?xi8>");
        }
    }
}
