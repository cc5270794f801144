package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineDelinearizeIndexOp;
import dev.sluice.dialect.affine.AffineLinearizeIndexOp;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.ShapedType;
import java.util.List;

/** Checks that a basis fits its digits. */
final class BasisVerifier {
    private BasisVerifier() {}

    static void delinearize(AffineDelinearizeIndexOp op) {
        verifyBasis(
                op.operation(),
                op.staticBasis(),
                op.dynamicBasis(),
                op.multiIndex().size());
        for (long radix : op.staticBasis()) {
            if (radix <= 0 && radix != ShapedType.DYNAMIC) {
                throw op.error("needs positive radices, but has " + radix);
            }
        }
    }

    static void linearize(AffineLinearizeIndexOp op) {
        verifyBasis(
                op.operation(),
                op.staticBasis(),
                op.dynamicBasis(),
                op.multiIndex().size());
        if (!(op.disjoint() instanceof UnitAttr || (op.disjoint() instanceof IntegerAttr flag && flag.width() == 1))) {
            throw op.error("needs 'disjoint' to be a unit or a boolean, but it is " + op.disjoint());
        }
    }

    private static void verifyBasis(Operation op, long[] numbers, List<Value> values, int digits) {
        if (digits == 0 || (numbers.length != digits && numbers.length != digits - 1)) {
            throw op.error("needs a radix for each digit, or for each but the first; it has " + numbers.length + " for "
                    + digits);
        }
        MixedIndices.verify(op, "radices", numbers.length, numbers, values);
    }
}
