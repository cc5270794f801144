package com.example.fixed.impl;

import com.example.fixed.QType;
import com.example.fixed.RescaleOp;
import dev.sluice.ir.Foldable;
import org.jspecify.annotations.Nullable;

/** What operations are known to give without running them. */
final class FixedFolds {
    private FixedFolds() {}

    static @Nullable Foldable rescale(RescaleOp op) {
        if (op.input().type() == op.result().type()) {
            return op.input();
        }
        // There and back again changes nothing, unless bits were lost on the way.
        RescaleOp there = RescaleOp.match(op.input());
        if (there != null && there.input().type() == op.result().type() && isExact(there)) {
            return there.input();
        }
        return null;
    }

    private static boolean isExact(RescaleOp op) {
        QType from = op.inputType();
        QType to = op.resultType();
        return to.fraction() >= from.fraction() && to.width() - to.fraction() >= from.width() - from.fraction();
    }
}
