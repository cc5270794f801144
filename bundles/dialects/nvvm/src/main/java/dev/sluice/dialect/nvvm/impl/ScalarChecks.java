package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.PmeventOp;
import dev.sluice.dialect.nvvm.PrmtOp;

/** The rules for byte permutations and profiler events. */
final class ScalarChecks {
    private ScalarChecks() {}

    static void verifyPermute(PrmtOp op) {
        boolean readsTwo =
                switch (op.mode()) {
                    case DEFAULT, F4E, B4E -> true;
                    case RC8, ECL, ECR, RC16 -> false;
                };
        if (readsTwo != (op.hi() != null)) {
            throw op.error((readsTwo ? "needs the" : "takes no") + " operand 'hi' in the mode '"
                    + op.mode().keyword() + "'");
        }
    }

    static void verifyEvent(PmeventOp op) {
        if ((op.eventId() == null) == (op.maskedEventId() == null)) {
            throw op.error("needs either an id or a mask");
        }
    }
}
