package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.nvvm.ClusterBarrierOp;
import dev.sluice.dialect.nvvm.ClusterLaunchControlQueryType;
import dev.sluice.dialect.nvvm.FenceProxyAcquireOp;
import dev.sluice.dialect.nvvm.FenceProxyOp;
import dev.sluice.dialect.nvvm.FenceProxyReleaseOp;
import dev.sluice.dialect.nvvm.FenceProxySyncRestrictOp;
import dev.sluice.dialect.nvvm.FenceSyncRestrictOp;
import dev.sluice.dialect.nvvm.GriddepcontrolOp;
import dev.sluice.dialect.nvvm.MemOrderKind;
import dev.sluice.dialect.nvvm.MemScopeKind;
import dev.sluice.dialect.nvvm.MemoryBarrierOp;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.Pointers;
import dev.sluice.dialect.nvvm.QueryCancelOp;
import dev.sluice.dialect.nvvm.SetMaxRegisterAction;
import dev.sluice.dialect.nvvm.SetmaxregisterOp;
import dev.sluice.dialect.nvvm.SharedSpace;
import dev.sluice.dialect.nvvm.TryCancelOp;
import dev.sluice.ir.Operation;

/** Fences, and the operations that coordinate clusters and grids. */
final class OrderingExport {
    private static final int TENSOR_MAP_BYTES = 128;

    private OrderingExport() {}

    /** False if the operation is none of these. */
    static boolean export(Operation op, Instructions out) {
        Intrinsic intrinsic =
                switch (op.name()) {
                    case NvvmOps.MEMORY_BARRIER ->
                        new Intrinsic(
                                op, out, memoryBarrier(MemoryBarrierOp.cast(op).scope()));
                    case NvvmOps.FENCE_PROXY ->
                        new Intrinsic(op, out, "fence.proxy").part(proxy(FenceProxyOp.cast(op)));
                    case NvvmOps.FENCE_SYNC_RESTRICT ->
                        new Intrinsic(op, out, "fence")
                                .part(restricted(FenceSyncRestrictOp.cast(op).order()));
                    case NvvmOps.FENCE_PROXY_SYNC_RESTRICT ->
                        new Intrinsic(op, out, "fence.proxy.async_generic")
                                .part(restricted(
                                        FenceProxySyncRestrictOp.cast(op).order()));
                    case NvvmOps.FENCE_PROXY_ACQUIRE -> acquire(FenceProxyAcquireOp.cast(op), out);
                    case NvvmOps.FENCE_PROXY_RELEASE ->
                        new Intrinsic(op, out, "fence.proxy.tensormap_generic.release")
                                .part(FenceProxyReleaseOp.cast(op).scope().keyword());
                    case NvvmOps.CLUSTER_ARRIVE, NvvmOps.CLUSTER_ARRIVE_RELAXED, NvvmOps.CLUSTER_WAIT ->
                        new Intrinsic(op, out, "barrier.cluster")
                                .partFromData("action")
                                .partIf(ClusterBarrierOp.cast(op).aligned(), "aligned");
                    case NvvmOps.MAPA ->
                        new Intrinsic(op, out, "mapa")
                                .partIf(Pointers.isShared(op.operand(0)), "shared.cluster")
                                .passOperands();
                    case NvvmOps.CLUSTERLAUNCHCONTROL_TRY_CANCEL ->
                        new Intrinsic(op, out, "clusterlaunchcontrol.try_cancel.async")
                                .partIf(TryCancelOp.cast(op).multicast(), "multicast")
                                .part("shared")
                                .passOperands();
                    case NvvmOps.CLUSTERLAUNCHCONTROL_QUERY_CANCEL ->
                        new Intrinsic(op, out, "clusterlaunchcontrol.query_cancel")
                                .part(query(QueryCancelOp.cast(op).queryType()))
                                .passOperands();
                    case NvvmOps.GRIDDEPCONTROL ->
                        new Intrinsic(op, out, "griddepcontrol")
                                .part(GriddepcontrolOp.cast(op).kind().keyword().replace('_', '.'));
                    case NvvmOps.SETMAXREGISTER -> registers(SetmaxregisterOp.cast(op), out);
                    default -> null;
                };
        return Intrinsic.callIfAny(intrinsic);
    }

    private static String memoryBarrier(MemScopeKind scope) {
        return switch (scope) {
            case CTA -> "membar.cta";
            case CLUSTER -> "fence.sc.cluster";
            case GPU -> "membar.gl";
            case SYS -> "membar.sys";
        };
    }

    private static String proxy(FenceProxyOp op) {
        SharedSpace space = op.space();
        return space == null ? op.kind().keyword() : op.kind().keyword() + "_" + space.keyword();
    }

    private static String restricted(MemOrderKind order) {
        return order.keyword() + ".sync_restrict.space." + (order == MemOrderKind.ACQUIRE ? "cluster" : "cta")
                + ".scope.cluster";
    }

    private static Intrinsic acquire(FenceProxyAcquireOp op, Instructions out) {
        return new Intrinsic(op.operation(), out, "fence.proxy.tensormap_generic.acquire")
                .part(op.scope().keyword())
                .pass(op.addr())
                .passConstant(op.size(), "size", TENSOR_MAP_BYTES, TENSOR_MAP_BYTES);
    }

    private static String query(ClusterLaunchControlQueryType query) {
        return switch (query) {
            case IS_CANCELED -> "is_canceled";
            case GET_FIRST_CTA_ID_X -> "get_first_ctaid.x";
            case GET_FIRST_CTA_ID_Y -> "get_first_ctaid.y";
            case GET_FIRST_CTA_ID_Z -> "get_first_ctaid.z";
        };
    }

    private static Intrinsic registers(SetmaxregisterOp op, Instructions out) {
        return new Intrinsic(op.operation(), out, "setmaxnreg")
                .part(op.action() == SetMaxRegisterAction.INCREASE ? "inc" : "dec")
                .part("sync.aligned.u32")
                .pass(Operand.i32(op.regCount()));
    }
}
