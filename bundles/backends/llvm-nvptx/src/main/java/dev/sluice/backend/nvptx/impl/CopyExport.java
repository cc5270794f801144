package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.nvvm.BulkLoadOp;
import dev.sluice.dialect.nvvm.BulkPrefetchOp;
import dev.sluice.dialect.nvvm.BulkStoreOp;
import dev.sluice.dialect.nvvm.CacheEvictionPriority;
import dev.sluice.dialect.nvvm.CpAsyncBulkWaitGroupOp;
import dev.sluice.dialect.nvvm.CpAsyncOp;
import dev.sluice.dialect.nvvm.CtaGroupKind;
import dev.sluice.dialect.nvvm.MemorySpace;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.NvvmPrefetchOp;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.dialect.nvvm.PrefetchCacheLevel;
import dev.sluice.dialect.nvvm.TensorLoadOp;
import dev.sluice.dialect.nvvm.TensorPrefetchOp;
import dev.sluice.dialect.nvvm.TensorReduceOp;
import dev.sluice.dialect.nvvm.TensorStoreOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asynchronous copies, of bytes and of tensors, and prefetches. */
final class CopyExport {
    private static final Operand NO_MASK = new Operand("i16", "0");
    private static final Operand ZERO = new Operand("i64", "0");
    private static final int PARAMETER_SPACE = 101;

    private CopyExport() {}

    /** False if the operation is none of these. */
    static boolean export(Operation op, Instructions out) {
        Intrinsic intrinsic =
                switch (op.name()) {
                    case NvvmOps.CP_ASYNC_SHARED_GLOBAL -> smallCopy(CpAsyncOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_WAIT_GROUP -> waitForGroup(CpAsyncBulkWaitGroupOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_SHARED_CLUSTER_GLOBAL -> bulkLoad(BulkLoadOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_GLOBAL_SHARED_CTA -> bulkStore(BulkStoreOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_PREFETCH -> bulkPrefetch(BulkPrefetchOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_TENSOR_SHARED_CLUSTER_GLOBAL -> tensorLoad(TensorLoadOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_TENSOR_GLOBAL_SHARED_CTA -> tensorStore(TensorStoreOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_TENSOR_PREFETCH -> tensorPrefetch(TensorPrefetchOp.cast(op), out);
                    case NvvmOps.CP_ASYNC_BULK_TENSOR_REDUCE -> tensorReduce(TensorReduceOp.cast(op), out);
                    case NvvmOps.PREFETCH -> prefetch(NvvmPrefetchOp.cast(op), out);
                    case NvvmOps.ST_BULK ->
                        new Intrinsic(op, out, "st.bulk")
                                .partIf(Pointers.isShared(op.operand(0)), "shared.cta")
                                .passOperands()
                                .pass(ZERO);
                    default -> null;
                };
        return Intrinsic.callIfAny(intrinsic);
    }

    private static Intrinsic smallCopy(CpAsyncOp op, Instructions out) {
        return new Intrinsic(op.operation(), out, "cp.async")
                .part(op.modifier().keyword())
                .part("shared.global." + op.size())
                .partIf(op.cpSize() != null, "s")
                .passOperands();
    }

    private static Intrinsic waitForGroup(CpAsyncBulkWaitGroupOp op, Instructions out) {
        return new Intrinsic(op.operation(), out, "cp.async.bulk.wait.group")
                .partIf(op.read(), "read")
                .pass(Operand.i32(op.group()));
    }

    private static Intrinsic bulkLoad(BulkLoadOp op, Instructions out) {
        Intrinsic load = new Intrinsic(op.operation(), out, "cp.async.bulk.global.to.shared")
                .pass(List.of(op.dstMem(), op.mbar(), op.srcMem(), op.size()));
        return Pointers.isShared(op.dstMem())
                ? hinted(load.part("cta"), op.l2CacheHint())
                : multicast(load.part("cluster"), op.multicastMask(), op.l2CacheHint());
    }

    private static Intrinsic bulkStore(BulkStoreOp op, Instructions out) {
        Intrinsic store = new Intrinsic(op.operation(), out, "cp.async.bulk.shared.cta.to.global")
                .partIf(op.byteMask() != null, "bytemask")
                .pass(List.of(op.dstMem(), op.srcMem(), op.size()));
        return hinted(store, op.l2CacheHint()).pass(op.byteMask());
    }

    private static Intrinsic bulkPrefetch(BulkPrefetchOp op, Instructions out) {
        return hinted(
                new Intrinsic(op.operation(), out, "cp.async.bulk.prefetch.L2")
                        .pass(op.srcMem())
                        .pass(op.size()),
                op.l2CacheHint());
    }

    private static Intrinsic tensorLoad(TensorLoadOp op, Instructions out) {
        Intrinsic load = new Intrinsic(op.operation(), out, "cp.async.bulk.tensor.g2s")
                .partIf(op.isCTAOnly(), "cta")
                .pass(List.of(op.dstMem(), op.mbar(), op.tmaDescriptor()));
        box(load, op.mode().keyword(), op.coordinates()).pass(op.im2colOffsets());
        if (op.isCTAOnly()) {
            return hinted(load, op.l2CacheHint());
        }
        CtaGroupKind group = op.group();
        return multicast(load, op.multicastMask(), op.l2CacheHint())
                .pass(Operand.i32(group == null ? 0 : Tcgen05Export.blocksIn(group)));
    }

    private static Intrinsic tensorStore(TensorStoreOp op, Instructions out) {
        Intrinsic store = new Intrinsic(op.operation(), out, "cp.async.bulk.tensor.s2g")
                .pass(op.srcMem())
                .pass(op.tmaDescriptor());
        return hinted(box(store, op.mode().keyword(), op.coordinates()), op.l2CacheHint());
    }

    private static Intrinsic tensorPrefetch(TensorPrefetchOp op, Instructions out) {
        Intrinsic prefetch =
                new Intrinsic(op.operation(), out, "cp.async.bulk.tensor.prefetch").pass(op.tmaDescriptor());
        return hinted(box(prefetch, op.mode().keyword(), op.coordinates()).pass(op.im2colOffsets()), op.l2CacheHint());
    }

    private static Intrinsic tensorReduce(TensorReduceOp op, Instructions out) {
        Intrinsic reduce = new Intrinsic(op.operation(), out, "cp.async.bulk.tensor.reduce")
                .part(op.redKind().keyword())
                .pass(op.srcMem())
                .passInSpace(op.tmaDescriptor(), MemorySpace.GENERIC.value());
        return hinted(box(reduce, op.mode().keyword(), op.coordinates()), op.l2CacheHint());
    }

    /** Adds the mode and the rank to the name, and passes the coordinates. */
    private static Intrinsic box(Intrinsic copy, String mode, List<Value> coordinates) {
        // A gather or scatter has one column and four rows of a matrix.
        int rank = mode.startsWith("tile_") ? 2 : coordinates.size();
        return copy.part(mode.replace('_', '.')).part(rank + "d").pass(coordinates);
    }

    private static Intrinsic hinted(Intrinsic copy, @Nullable Value hint) {
        return copy.passOr(hint, ZERO).passFlag(hint != null);
    }

    private static Intrinsic multicast(Intrinsic copy, @Nullable Value mask, @Nullable Value hint) {
        return copy.passOr(mask, NO_MASK)
                .passOr(hint, ZERO)
                .passFlag(mask != null)
                .passFlag(hint != null);
    }

    private static Intrinsic prefetch(NvvmPrefetchOp op, Instructions out) {
        Value address = op.addr();
        PrefetchCacheLevel level = op.cacheLevel();
        if (level == null) {
            Intrinsic map = new Intrinsic(op.operation(), out, "prefetch.tensormap");
            return op.inParamSpace()
                    ? map.part("p" + PARAMETER_SPACE).passInSpace(address, PARAMETER_SPACE)
                    : map.overload(address).pass(address);
        }
        Intrinsic line = new Intrinsic(op.operation(), out, op.uniform() ? "prefetchu" : "prefetch")
                .partIf(!Pointers.isGeneric(address), Pointers.isGlobal(address) ? "global" : "local")
                .part(level.keyword())
                .pass(address);
        CacheEvictionPriority priority = op.evictPriority();
        return priority == null ? line : line.part(priority.keyword().replace('_', '.'));
    }
}
