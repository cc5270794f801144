package dev.sluice.dialect.nvvm;

/** What the chip check and the back ends must agree on about an mbarrier's operations. */
public final class Mbarriers {
    private Mbarriers() {}

    /** Whether this is one arrival at the block's own barrier, with no options: the form that sm_80 has. */
    public static boolean isPlainArrival(MbarrierArrivalOp op) {
        return op.operation().is(NvvmOps.MBARRIER_ARRIVE)
                && op.count() == null
                && !op.relaxed()
                && op.scope() == MemScopeKind.CTA
                && !Pointers.isClusterShared(op.addr());
    }
}
