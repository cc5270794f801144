package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.MemoryCounterWaitOp;
import dev.sluice.dialect.amdgpu.SchedBarrierOp;
import dev.sluice.dialect.llvm.AsmDialect;
import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.MmraTagAttr;
import dev.sluice.dialect.llvm.TailCallKind;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.dialect.rocdl.WaitForCounterOp;
import dev.sluice.ir.Operation;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers barriers and waits. */
final class Synchronization {
    private static final int WORKGROUP_BARRIER = -1;

    private Synchronization() {}

    static boolean ldsBarrier(Operation op, Conversion conversion, Chipset chip) {
        fence(conversion, AtomicOrdering.RELEASE);
        RocdlBuilder rocdl = new RocdlBuilder(conversion);
        if (!chip.isAtLeast(Chipset.GFX90A)) {
            // On these chips LLVM would wait for all memory before a barrier that it can see.
            new LlvmBuilder(conversion)
                    .inlineAsm(
                            null,
                            List.of(),
                            ";;;WARNING: BREAKS DEBUG WATCHES\ns_barrier",
                            "",
                            true,
                            false,
                            TailCallKind.NONE,
                            AsmDialect.ATT,
                            null);
        } else if (chip.generation() < 12) {
            rocdl.sBarrier();
        } else {
            rocdl.sBarrierSignal(WORKGROUP_BARRIER);
            rocdl.sBarrierWait(WORKGROUP_BARRIER);
        }
        fence(conversion, AtomicOrdering.ACQUIRE);
        conversion.erase(op);
        return true;
    }

    /** The tag limits the fence to workgroup memory. */
    private static void fence(Conversion conversion, AtomicOrdering ordering) {
        new LlvmBuilder(conversion)
                .fence(ordering, "workgroup")
                .operation()
                .setAttribute("llvm.mmra", MmraTagAttr.of(conversion.context(), "amdgpu-synchronize-as", "local"));
    }

    static boolean schedBarrier(SchedBarrierOp barrier, Conversion conversion) {
        new RocdlBuilder(conversion).schedBarrier((int) barrier.opts().bits());
        conversion.erase(barrier.operation());
        return true;
    }

    static boolean counterWait(MemoryCounterWaitOp wait, Conversion conversion, Chipset chip) {
        if (chip.generation() >= 12) {
            waitFor(conversion, WaitForCounterOp.Variant.S_WAIT_DSCNT, wait.ds());
            waitFor(conversion, WaitForCounterOp.Variant.S_WAIT_LOADCNT, wait.load());
            waitFor(conversion, WaitForCounterOp.Variant.S_WAIT_STORECNT, wait.store());
            waitFor(conversion, WaitForCounterOp.Variant.S_WAIT_EXPCNT, wait.exp());
            waitFor(conversion, WaitForCounterOp.Variant.S_WAIT_TENSORCNT, wait.tensor());
        } else if (wait.tensor() != null) {
            return conversion.decline(chip.lacks("gfx1250 to wait for tensor transfers"));
        } else {
            new RocdlBuilder(conversion).sWaitcnt(packedLimits(wait, chip.generation()));
        }
        conversion.erase(wait.operation());
        return true;
    }

    private static void waitFor(Conversion conversion, WaitForCounterOp.Variant counter, @Nullable Integer limit) {
        if (limit != null) {
            new RocdlBuilder(conversion).waitForCounter(counter, atMost(limit, Short.MAX_VALUE));
        }
    }

    /** Loads and stores share one counter. A field with all bits set does not wait. */
    private static int packedLimits(MemoryCounterWaitOp wait, int generation) {
        int most = generation >= 9 ? 63 : 15;
        int memory = wait.load() != null && wait.store() != null
                ? Math.min(atMost(wait.load(), most) + atMost(wait.store(), most), most)
                : Math.min(atMost(wait.load(), most), atMost(wait.store(), most));
        int exports = atMost(wait.exp(), 7);
        int shared = atMost(wait.ds(), generation >= 10 ? 63 : 15);
        return generation >= 11
                ? memory << 10 | shared << 4 | exports
                : (memory >> 4) << 14 | shared << 8 | exports << 4 | (memory & 15);
    }

    private static int atMost(@Nullable Integer limit, int most) {
        return limit == null || Integer.compareUnsigned(limit, most) > 0 ? most : limit;
    }
}
