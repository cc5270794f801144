package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.nvgpu.TmaAsyncLoadOp;
import dev.sluice.dialect.nvgpu.TmaAsyncStoreOp;
import dev.sluice.dialect.nvgpu.TmaFenceOp;
import dev.sluice.dialect.nvgpu.TmaPrefetchOp;
import dev.sluice.dialect.nvvm.MemScopeKind;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.dialect.nvvm.TmaLoadMode;
import dev.sluice.dialect.nvvm.TmaStoreMode;
import dev.sluice.ir.Context;
import dev.sluice.ir.Value;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;

/** Lowers what a kernel does with a tensor map. */
final class TensorCopies {
    private static final int TENSOR_MAP_BYTES = 128;
    private static final int CLUSTER_MEMORY = 7;

    private TensorCopies() {}

    static boolean fence(TmaFenceOp op, Conversion conversion) {
        Value map = conversion.converted(op.tensorMapDescriptor());
        new NvvmBuilder(conversion)
                .fenceProxyAcquire(map, Integers.i32(conversion, TENSOR_MAP_BYTES), MemScopeKind.SYS);
        conversion.erase(op.operation());
        return true;
    }

    static boolean prefetch(TmaPrefetchOp op, Conversion conversion) {
        Value map = conversion.converted(op.tensorMapDescriptor());
        new NvvmBuilder(conversion).prefetch(map, op.predicate(), null, null, true, false, false);
        conversion.erase(op.operation());
        return true;
    }

    static boolean load(TmaAsyncLoadOp op, Conversion conversion) {
        Context context = conversion.context();
        Value tile = MemRefDescriptor.of(conversion, op.dst()).firstElement();
        Value barrier = Barriers.address(conversion, op.barriers(), op.mbarId());
        new NvvmBuilder(conversion)
                .cpAsyncBulkTensorSharedClusterGlobal(
                        LlvmValues.inAddressSpace(conversion, tile, PointerType.of(context, CLUSTER_MEMORY)),
                        conversion.converted(op.tensorMapDescriptor()),
                        narrow(conversion, op.coordinates()),
                        LlvmValues.inAddressSpace(conversion, barrier, tile.type()),
                        List.of(),
                        op.multicastMask(),
                        null,
                        op.predicate(),
                        TmaLoadMode.TILE,
                        false,
                        null);
        conversion.erase(op.operation());
        return true;
    }

    static boolean store(TmaAsyncStoreOp op, Conversion conversion) {
        new NvvmBuilder(conversion)
                .cpAsyncBulkTensorGlobalSharedCta(
                        conversion.converted(op.tensorMapDescriptor()),
                        MemRefDescriptor.of(conversion, op.src()).firstElement(),
                        narrow(conversion, op.coordinates()),
                        null,
                        op.predicate(),
                        TmaStoreMode.TILE);
        conversion.erase(op.operation());
        return true;
    }

    private static List<Value> narrow(Conversion conversion, List<Value> coordinates) {
        List<Value> narrowed = new ArrayList<>(coordinates.size());
        for (Value coordinate : coordinates) {
            narrowed.add(Integers.narrow(conversion, coordinate));
        }
        return narrowed;
    }
}
