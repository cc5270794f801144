package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.ScaledWmmaOp;
import dev.sluice.dialect.amdgpu.WmmaOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.Type;

/** Verifies the matrix products of gfx11 and later. */
final class WmmaChecks {
    private static final int LANES = 32;

    private WmmaChecks() {}

    static void verifyPlain(WmmaOp wmma) {
        Operation op = wmma.operation();
        Choices.require(op, "m", wmma.m(), 16);
        Choices.require(op, "n", wmma.n(), 16);
        Choices.require(op, "k", wmma.k(), 4, 16, 32, 64, 128);
        Type a = wmma.sourceA().type();
        Type b = wmma.sourceB().type();
        if (Numbers.count(a) != Numbers.count(b)) {
            throw op.error("needs factors of one length, but has " + a + " and " + b);
        }
        boolean ofFloats = Numbers.format(a) != null;
        if (ofFloats != (Numbers.format(wmma.destC().type()) != null)) {
            throw op.error("cannot add products of " + a.elementOrSelf() + " to "
                    + wmma.destC().type());
        }
        if (!Numbers.isNarrowFloat(a) && a.elementOrSelf() != b.elementOrSelf()) {
            throw op.error("needs factors with one element type, or with 8-bit floats, but has " + a + " and " + b);
        }
        if (ofFloats && (wmma.clamp() || wmma.unsignedA() || wmma.unsignedB())) {
            throw op.error("takes 'clamp', 'unsignedA' and 'unsignedB' only with integers");
        }
    }

    static void verifyScaled(ScaledWmmaOp wmma) {
        Operation op = wmma.operation();
        Choices.require(op, "m", wmma.m(), 16, 32);
        Choices.require(op, "n", wmma.n(), 16);
        Choices.require(op, "k", wmma.k(), 128);
        Choices.require(op, "a_first_scale_lane", wmma.aFirstScaleLane(), 0, 16);
        Choices.require(op, "b_first_scale_lane", wmma.bFirstScaleLane(), 0, 16);
        requireShare(op, "the sum", wmma.destC(), wmma.m() * wmma.n());
        requireShare(op, "the first factor", wmma.sourceA(), wmma.m() * wmma.k());
        requireShare(op, "the second factor", wmma.sourceB(), wmma.k() * wmma.n());
        if (Numbers.count(wmma.scaleA().type()) != Numbers.count(wmma.scaleB().type())) {
            throw op.error("needs equally many scales for both factors");
        }
        boolean fourBitA = Numbers.format(wmma.sourceA().type()) == FloatFormat.F4E2M1FN;
        boolean fourBitB = Numbers.format(wmma.sourceB().type()) == FloatFormat.F4E2M1FN;
        boolean fractionalA = Numbers.format(wmma.scaleA().type()) == FloatFormat.F8E4M3FN;
        boolean fractionalB = Numbers.format(wmma.scaleB().type()) == FloatFormat.F8E4M3FN;
        if ((fractionalA || fractionalB) && (fractionalA != fourBitA || fractionalB != fourBitB)) {
            throw op.error("needs f8E8M0FNU scales throughout, or f8E4M3FN scales for exactly the f4E2M1FN factors");
        }
    }

    private static void requireShare(Operation op, String what, Value held, int total) {
        if (Numbers.count(held.type()) != total / LANES) {
            throw op.error("needs " + total / LANES + " elements of " + what + " in a lane for this shape, but has "
                    + held.type());
        }
    }
}
