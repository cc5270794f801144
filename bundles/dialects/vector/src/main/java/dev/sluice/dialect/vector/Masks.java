package dev.sluice.dialect.vector;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;

/** What is known about a mask before the program runs. */
public final class Masks {
    private Masks() {}

    public static boolean isAllTrue(Value mask) {
        ConstantMaskOp constant = ConstantMaskOp.match(mask);
        return constant == null ? ArithConstants.isAllOnes(mask) : isFull(constant);
    }

    public static boolean isAllFalse(Value mask) {
        ConstantMaskOp constant = ConstantMaskOp.match(mask);
        return constant == null ? ArithConstants.isZero(mask) : constant.maskDimSizes()[0] == 0;
    }

    private static boolean isFull(ConstantMaskOp mask) {
        VectorType type = (VectorType) mask.result().type();
        return type.rank() == 0 ? mask.maskDimSizes()[0] == 1 : Arrays.equals(mask.maskDimSizes(), type.shape());
    }
}
