package dev.sluice.dialect.nvvm;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sizes of a {@code wmma} product, and the fragments that it has. */
public record WmmaShape(int m, int n, int k) {
    public static WmmaShape of(Operation op) {
        return new WmmaShape(size(op.attribute("m")), size(op.attribute("n")), size(op.attribute("k")));
    }

    public static WmmaShape of(OpDraft draft) {
        return new WmmaShape(size(draft.attribute("m")), size(draft.attribute("n")), size(draft.attribute("k")));
    }

    private static int size(@Nullable Attribute attribute) {
        return (int) ((IntegerAttr) Objects.requireNonNull(attribute)).value();
    }

    /** Null if that matrix cannot have such elements in this shape. */
    public @Nullable Fragment fragment(Context context, MmaFrag matrix, MmaType type) {
        boolean isFactor = matrix != MmaFrag.C;
        boolean usual = k == 16 && ((m == 16 && n == 16) || (m == 32 && n == 8) || (m == 8 && n == 32));
        boolean forTf32 = m == 16 && n == 16 && k == 8;
        boolean exists =
                switch (type) {
                    case F16 -> usual;
                    case S8, U8 -> isFactor && usual;
                    case S32 -> !isFactor && usual;
                    case TF32 -> isFactor && forTf32;
                    case F32 -> !isFactor && (usual || forTf32);
                    case F64 -> m == 8 && n == 8 && k == 4;
                    default -> false;
                };
        if (!exists) {
            return null;
        }
        int elements = (matrix == MmaFrag.A ? m * k : matrix == MmaFrag.B ? k * n : m * n) / NvidiaChip.WARP_SIZE;
        // Factors of f16 are held by several lanes at once, 16 elements to each whatever the shape.
        return Fragment.of(context, type, isFactor && type == MmaType.F16 ? 16 : elements);
    }

    /** Such as {@code m16n16k16}. */
    @Override
    public String toString() {
        return "m" + m + "n" + n + "k" + k;
    }
}
