package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.FenceProxyAcquireOp;
import dev.sluice.dialect.nvvm.FenceProxyOp;
import dev.sluice.dialect.nvvm.FenceProxyReleaseOp;
import dev.sluice.dialect.nvvm.FenceProxySyncRestrictOp;
import dev.sluice.dialect.nvvm.FenceSyncRestrictOp;
import dev.sluice.dialect.nvvm.MemOrderKind;
import dev.sluice.dialect.nvvm.ProxyKind;
import dev.sluice.ir.Operation;

/** Which orders and proxies each fence has. */
final class FenceChecks {
    private FenceChecks() {}

    static void verifyRestricted(FenceSyncRestrictOp fence) {
        checkOneWay(fence.operation(), fence.order());
    }

    static void verifyRestrictedProxy(FenceProxySyncRestrictOp fence) {
        checkOneWay(fence.operation(), fence.order());
        checkDirection(fence.operation(), fence.fromProxy(), fence.toProxy(), ProxyKind.ASYNC);
    }

    static void verifyAcquire(FenceProxyAcquireOp fence) {
        checkDirection(fence.operation(), fence.fromProxy(), fence.toProxy(), ProxyKind.TENSORMAP);
    }

    static void verifyRelease(FenceProxyReleaseOp fence) {
        checkDirection(fence.operation(), fence.fromProxy(), fence.toProxy(), ProxyKind.TENSORMAP);
    }

    static void verifyProxy(FenceProxyOp fence) {
        ProxyKind kind = fence.kind();
        if (kind == ProxyKind.GENERIC) {
            throw fence.error("orders the generic proxy with another, so its kind cannot be 'generic'");
        }
        if (kind == ProxyKind.TENSORMAP) {
            throw fence.error("cannot order tensor maps; use nvvm.fence.proxy.release and nvvm.fence.proxy.acquire");
        }
        if ((kind == ProxyKind.ASYNC_SHARED) != (fence.space() != null)) {
            throw fence.error("needs a 'space' if its kind is 'async.shared', and takes none otherwise");
        }
    }

    private static void checkOneWay(Operation fence, MemOrderKind order) {
        if (order != MemOrderKind.ACQUIRE && order != MemOrderKind.RELEASE) {
            throw fence.error("needs the order 'acquire' or 'release', but has '" + order.keyword() + "'");
        }
    }

    private static void checkDirection(Operation fence, ProxyKind from, ProxyKind to, ProxyKind target) {
        if (from != ProxyKind.GENERIC || to != target) {
            throw fence.error("can only go from the 'generic' proxy to '" + target.keyword() + "', not from '"
                    + from.keyword() + "' to '" + to.keyword() + "'");
        }
    }
}
