package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.DppOp;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.PermlaneSwapOp;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Verifies the exchanges between lanes. */
final class Lanes {
    private static final int QUAD = 4;
    private static final int ROW = 16;

    private Lanes() {}

    static void verifyDpp(DppOp dpp) {
        Type type = dpp.src().type();
        if (Numbers.bits(type) == 0 || type.elementOrSelf().width() > Long.SIZE) {
            throw dpp.error("moves integers and floats of up to 64 bits, but has " + type);
        }
        Attribute argument = dpp.permArgument();
        String kind = dpp.kind().keyword();
        switch (dpp.kind()) {
            case QUAD_PERM -> {
                if (!isQuadPermutation(argument)) {
                    throw dpp.error(
                            "needs four lanes from 0 to 3, as in quad_perm([1 : i32, 0 : i32, 3 : i32, 2 : i32])");
                }
            }
            case ROW_SHL, ROW_SHR, ROW_ROR -> {
                if (!(argument instanceof IntegerAttr distance
                                && distance.type().isInteger(Integer.SIZE))
                        || distance.value() < 1
                        || distance.value() >= ROW) {
                    throw dpp.error("needs a distance from 1 to 15, as in " + kind + "(1 : i32)");
                }
            }
            default -> {
                if (argument != null && !(argument instanceof UnitAttr)) {
                    throw dpp.error("takes no argument for " + kind);
                }
            }
        }
    }

    private static boolean isQuadPermutation(@Nullable Attribute argument) {
        if (!(argument instanceof ArrayAttr lanes) || lanes.size() != QUAD) {
            return false;
        }
        for (Attribute lane : lanes.elements()) {
            if (!(lane instanceof IntegerAttr number) || number.value() < 0 || number.value() >= QUAD) {
                return false;
            }
        }
        return true;
    }

    static void verifySwap(PermlaneSwapOp swap) {
        Choices.require(swap.operation(), "row_length", swap.rowLength(), ROW, 2 * ROW);
    }
}
