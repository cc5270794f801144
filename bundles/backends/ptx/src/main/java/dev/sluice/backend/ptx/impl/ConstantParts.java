package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PoisonAttr;
import dev.sluice.dialect.llvm.UndefAttr;
import dev.sluice.dialect.llvm.ZeroAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes apart the attribute of a constant or of a global's value. Null, undef and poison all stand for zero. */
final class ConstantParts {
    private ConstantParts() {}

    static boolean isZero(@Nullable Attribute value) {
        return value == null || ZeroAttr.is(value) || UndefAttr.is(value) || PoisonAttr.is(value);
    }

    static boolean isUniform(@Nullable Attribute value) {
        return isZero(value) || (value instanceof DenseElementsAttr dense && dense.isSplat());
    }

    /** The bits of a number, as an unsigned value. */
    static BigInteger bits(Type scalar, @Nullable Attribute value) {
        if (value instanceof IntegerAttr || value instanceof FloatAttr) {
            Attribute number = LlvmConstants.as(scalar, value);
            return number instanceof FloatAttr real ? real.allBits() : ((IntegerAttr) number).unsigned();
        }
        if (!isZero(value)) {
            throw new UnsupportedException("the constant " + value);
        }
        return BigInteger.ZERO;
    }

    /** The attribute for one lane or part of a constant of {@code type}. */
    static @Nullable Attribute part(Type type, @Nullable Attribute value, int index) {
        if (value instanceof ArrayAttr array) {
            return array.get(index);
        }
        if (value instanceof DenseElementsAttr dense) {
            return slice(dense, type, index);
        }
        if (value instanceof IntegerAttr || value instanceof FloatAttr || isZero(value)) {
            return value;
        }
        throw new UnsupportedException("the constant " + value);
    }

    private static Attribute slice(DenseElementsAttr dense, Type type, int index) {
        if (dense.isSplat() || Shapes.isScalar(Shapes.part(type, index))) {
            return dense.get(dense.isSplat() ? 0 : index);
        }
        int each = (int) (dense.size() / LlvmTypes.partCount(type));
        List<Attribute> row = new ArrayList<>(each);
        for (int i = 0; i < each; i++) {
            row.add(dense.get(index * each + i));
        }
        return DenseElementsAttr.of(VectorType.of(dense.type().element(), each), row);
    }
}
