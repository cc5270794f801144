package com.example.fixed.impl;

import com.example.fixed.QType;
import dev.sluice.ir.OpDraft;

/** The rules for fixed-point types. */
final class FixedTypes {
    private static final int MAX_WIDTH = 64;

    private FixedTypes() {}

    static void verify(QType type) {
        if (type.fraction() >= type.width()) {
            throw new IllegalArgumentException("the fraction must leave at least one bit for the sign");
        }
    }

    static void inferProduct(OpDraft draft) {
        QType lhs = QType.match(draft.operandAt(0).type());
        QType rhs = QType.match(draft.operandAt(1).type());
        if (lhs == null || rhs == null) {
            throw draft.error("multiplies only fixed-point numbers");
        }
        int width = lhs.width() + rhs.width();
        if (width > MAX_WIDTH) {
            throw draft.error("would give " + width + " bits, but the most is " + MAX_WIDTH + "; rescale an operand");
        }
        draft.result(QType.of(draft.context(), width, lhs.fraction() + rhs.fraction()));
    }
}
