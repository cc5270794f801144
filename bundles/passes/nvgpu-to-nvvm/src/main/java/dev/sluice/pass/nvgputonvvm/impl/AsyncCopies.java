package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.nvgpu.DeviceAsyncCopyOp;
import dev.sluice.dialect.nvgpu.DeviceAsyncWaitOp;
import dev.sluice.dialect.nvgpu.SharedMemory;
import dev.sluice.dialect.nvvm.LoadCacheModifierKind;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;

/** Lowers a thread's asynchronous copies. The hardware counts groups, so every token is just 0. */
final class AsyncCopies {
    private static final int GLOBAL_MEMORY = 1;
    private static final int BITS_TO_BYTES_SHIFT = 3;

    private AsyncCopies() {}

    static boolean copy(DeviceAsyncCopyOp op, Conversion conversion) {
        if (SharedMemory.holds(op.srcType())) {
            return conversion.decline("its source must be in global memory");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        int width = op.dstType().element().width();
        Value destination = MemRefDescriptor.of(conversion, op.dst()).address(op.dstIndices());
        Value source = llvm.addrspacecast(
                PointerType.of(conversion.context(), GLOBAL_MEMORY),
                MemRefDescriptor.of(conversion, op.src()).address(op.srcIndices()));
        Value elementsRead = op.srcElements();
        Value bytesRead = null;
        if (elementsRead != null) {
            Value bits = llvm.mul(Integers.i32(conversion, width), Integers.narrow(conversion, elementsRead));
            bytesRead = llvm.lshr(bits, Integers.i32(conversion, BITS_TO_BYTES_SHIFT));
        }
        new NvvmBuilder(conversion)
                .cpAsyncSharedGlobal(
                        destination,
                        source,
                        bytesRead,
                        (int) (op.dstElements() * width / Byte.SIZE),
                        op.bypassL1() ? LoadCacheModifierKind.CG : LoadCacheModifierKind.CA);
        conversion.replace(op.operation(), Integers.i32(conversion, 0));
        return true;
    }

    static boolean commit(Operation op, Conversion conversion) {
        new NvvmBuilder(conversion).cpAsyncCommitGroup();
        conversion.replace(op, Integers.i32(conversion, 0));
        return true;
    }

    static boolean await(DeviceAsyncWaitOp op, Conversion conversion) {
        Integer unfinished = op.numGroups();
        new NvvmBuilder(conversion).cpAsyncWaitGroup(unfinished == null ? 0 : unfinished);
        conversion.erase(op.operation());
        return true;
    }
}
