package dev.sluice.dialect.nvvm;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import java.util.List;
import java.util.Objects;

/** What the four {@code mma} operations have in common: a shape, and the element types of A, B and C. */
public record MmaProduct(int m, int n, int k, MmaType a, MmaType b, MmaType c) {
    public static final String TYPE_OF_A = "multiplicandAPtxType";
    public static final String TYPE_OF_B = "multiplicandBPtxType";

    public static MmaProduct of(Operation op) {
        MmaShapeAttr shape = MmaShapeAttr.cast(Objects.requireNonNull(op.attribute("shape")));
        List<Value> accumulator = op.operandGroup(MmaSyncOp.OPERAND_C_GROUP);
        if (accumulator.isEmpty()) {
            throw op.error("needs the registers of C");
        }
        return new MmaProduct(
                shape.m(),
                shape.n(),
                shape.k(),
                factorType(op, TYPE_OF_A, MmaSyncOp.OPERAND_A_GROUP),
                factorType(op, TYPE_OF_B, MmaSyncOp.OPERAND_B_GROUP),
                Fragment.accumulatorType(accumulator.get(0).type()));
    }

    private static MmaType factorType(Operation op, String attribute, int group) {
        Attribute stated = op.attribute(attribute);
        MmaType type = stated != null ? MmaTypeAttr.cast(stated).value() : Fragment.factorType(op.operandGroup(group));
        if (type == null) {
            throw op.error("needs '" + attribute + "', since the registers do not show the type of their elements");
        }
        return type;
    }

    /** Such as {@code m16n8k16}. */
    public String shape() {
        return "m" + m + "n" + n + "k" + k;
    }

    /** The oldest form, in which each quarter of the warp computes a product of its own. */
    public boolean isByQuarters() {
        return m == 8 && a == MmaType.F16;
    }

    public boolean isOnIntegers() {
        return a == MmaType.S8 || a == MmaType.U8 || a == MmaType.S4 || a == MmaType.U4;
    }

    /** Whether A and B are floats of at most 8 bits. */
    public boolean isOnNarrowFloats() {
        return isNarrowFloat(a) && isNarrowFloat(b);
    }

    public boolean isOnFloat8() {
        return isFloat8(a) && isFloat8(b);
    }

    private static boolean isFloat8(MmaType type) {
        return type == MmaType.E4M3 || type == MmaType.E5M2;
    }

    private static boolean isNarrowFloat(MmaType type) {
        return isFloat8(type) || type == MmaType.E3M2 || type == MmaType.E2M3 || type == MmaType.E2M1;
    }
}
