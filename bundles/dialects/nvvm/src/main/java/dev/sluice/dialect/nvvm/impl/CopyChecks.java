package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.BulkLoadOp;
import dev.sluice.dialect.nvvm.CacheEvictionPriority;
import dev.sluice.dialect.nvvm.CpAsyncOp;
import dev.sluice.dialect.nvvm.LoadCacheModifierKind;
import dev.sluice.dialect.nvvm.NvvmPrefetchOp;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.dialect.nvvm.PrefetchCacheLevel;
import dev.sluice.dialect.nvvm.StBulkOp;
import dev.sluice.ir.Value;

/** The rules for asynchronous copies of bytes, and for prefetches. */
final class CopyChecks {
    private CopyChecks() {}

    static void verifySmallCopy(CpAsyncOp copy) {
        int size = copy.size();
        if (size != 4 && size != 8 && size != 16) {
            throw copy.error("copies 4, 8 or 16 bytes, not " + size);
        }
        LoadCacheModifierKind cache = copy.modifier();
        if (cache != LoadCacheModifierKind.CA && cache != LoadCacheModifierKind.CG) {
            throw copy.error("needs the cache 'ca' or 'cg', but has '" + cache.keyword() + "'");
        }
        if (cache == LoadCacheModifierKind.CG && size != 16) {
            throw copy.error("takes the cache 'cg' only for 16 bytes");
        }
    }

    static void verifyBulkLoad(BulkLoadOp load) {
        if (load.multicastMask() != null && Pointers.isShared(load.dstMem())) {
            throw load.error("can multicast only to the cluster's address space, !llvm.ptr<7>");
        }
    }

    static void verifyFill(StBulkOp fill) {
        if (fill.initVal() != 0) {
            throw fill.error("can fill only with 0, not " + fill.initVal());
        }
    }

    static void verifyPrefetch(NvvmPrefetchOp prefetch) {
        if (prefetch.tensormap() == (prefetch.cacheLevel() != null)) {
            throw prefetch.error("needs either a cache level or 'tensormap'");
        }
        if (prefetch.tensormap()) {
            checkTensorMapPrefetch(prefetch);
        } else {
            checkLinePrefetch(prefetch);
        }
    }

    private static void checkTensorMapPrefetch(NvvmPrefetchOp prefetch) {
        Value address = prefetch.addr();
        if (prefetch.evictPriority() != null) {
            throw prefetch.error("takes no eviction priority for a tensor map");
        }
        if (!Pointers.isGeneric(address) && (prefetch.inParamSpace() || !Pointers.isConstant(address))) {
            throw prefetch.error(
                    prefetch.inParamSpace()
                            ? "needs a generic pointer for 'in_param_space'"
                            : "needs a generic or constant pointer for a tensor map");
        }
    }

    private static void checkLinePrefetch(NvvmPrefetchOp prefetch) {
        Value address = prefetch.addr();
        if (Pointers.isConstant(address)) {
            throw prefetch.error("needs a generic, global or local pointer for a cache level");
        }
        if (prefetch.predicate() != null) {
            throw prefetch.error("takes a predicate only for a tensor map");
        }
        boolean toL2 = prefetch.cacheLevel() == PrefetchCacheLevel.L2;
        if (prefetch.uniform() && (toL2 || !Pointers.isGeneric(address))) {
            throw prefetch.error("needs level L1 and a generic pointer for 'uniform'");
        }
        CacheEvictionPriority priority = prefetch.evictPriority();
        if (priority == null) {
            return;
        }
        if (!toL2 || !Pointers.isGlobal(address)) {
            throw prefetch.error("needs level L2 and a global pointer for an eviction priority");
        }
        if (priority != CacheEvictionPriority.EVICT_NORMAL && priority != CacheEvictionPriority.EVICT_LAST) {
            throw prefetch.error(
                    "needs the priority 'evict_normal' or 'evict_last', but has '" + priority.keyword() + "'");
        }
    }
}
