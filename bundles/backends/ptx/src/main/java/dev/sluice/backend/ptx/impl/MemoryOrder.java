package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.AtomicOrdering;
import org.jspecify.annotations.Nullable;

/** An atomic ordering and scope of LLVM, in the terms of PTX's memory model. */
record MemoryOrder(AtomicOrdering ordering, String scope) {
    static MemoryOrder of(AtomicOrdering ordering, @Nullable String syncscope) {
        return new MemoryOrder(
                ordering,
                switch (syncscope == null ? "" : syncscope) {
                    case "" -> ".sys";
                    case "device" -> ".gpu";
                    case "cluster" -> ".cluster";
                    case "block", "singlethread" -> ".cta";
                    default -> throw new UnsupportedException("the scope \"" + syncscope + "\"");
                });
    }

    /** Whether other threads can write to a space. Elsewhere PTX has no orderings, and needs none. */
    static boolean isShared(Space space) {
        return space == Space.GENERIC || space == Space.GLOBAL || space == Space.SHARED;
    }

    /**
     * Writes the fence that must precede a sequentially consistent access, and returns the qualifiers of the access.
     *
     * @param strongest the most that the instruction allows: acquire, release or both
     */
    String begin(Code code, String strongest) {
        if (ordering == AtomicOrdering.SEQ_CST) {
            fence(code);
        }
        String semantics =
                switch (ordering) {
                    case NOT_ATOMIC, UNORDERED, MONOTONIC -> ".relaxed";
                    case ACQUIRE -> ".acquire";
                    case RELEASE -> ".release";
                    case ACQ_REL, SEQ_CST -> strongest;
                };
        return semantics + scopeOn(code);
    }

    void fence(Code code) {
        code.emit((ordering == AtomicOrdering.SEQ_CST ? "fence.sc" : "fence.acq_rel") + scopeOn(code));
    }

    /** Before there were clusters, each block was one. */
    private String scopeOn(Code code) {
        return scope.equals(".cluster") && !code.since(90) ? ".cta" : scope;
    }
}
