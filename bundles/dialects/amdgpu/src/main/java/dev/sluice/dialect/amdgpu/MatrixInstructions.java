package dev.sluice.dialect.amdgpu;

import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.dialect.rocdl.MfmaRow;
import dev.sluice.dialect.rocdl.MfmaRow.Element;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the {@code rocdl} instruction for a matrix product by its shape and types, whichever chips have it. */
public final class MatrixInstructions {
    private static final int SCALED_LENGTH = 32;

    private MatrixInstructions() {}

    /** The row for an {@code amdgpu.mfma}, {@code sparse_mfma} or {@code scaled_mfma}, if there is one. */
    public static @Nullable MfmaRow mfma(Operation op) {
        Type a = op.operand(0).type();
        MfmaOp plain = MfmaOp.match(op);
        MfmaArguments family = op.is(AmdgpuOps.SPARSE_MFMA)
                ? MfmaArguments.SPARSE
                : Numbers.count(a) == SCALED_LENGTH ? MfmaArguments.SCALED : MfmaArguments.DENSE;
        boolean reduced = plain != null && plain.reducePrecision() && a instanceof VectorType;
        MfmaRow row = MfmaRow.find(
                op.context(),
                family,
                size(op, "m"),
                size(op, "n"),
                size(op, "k"),
                plain == null ? 1 : plain.blocks(),
                family == MfmaArguments.SCALED ? Element.F8F6F4 : element(a, reduced),
                family == MfmaArguments.SCALED
                        ? Element.F8F6F4
                        : element(op.operand(1).type(), reduced),
                null);
        return row != null && row.resultType() == op.result().type() ? row : null;
    }

    private static int size(Operation op, String name) {
        return (int) ((IntegerAttr) Objects.requireNonNull(op.attribute(name))).value();
    }

    private static Element element(Type factor, boolean reduced) {
        FloatFormat format = Numbers.format(factor);
        if (format == null) {
            return Element.I8;
        }
        return switch (format) {
            case F64 -> Element.F64;
            case F32 -> reduced ? Element.XF32 : Element.F32;
            case F16 -> Element.F16;
            case BF16 -> Element.BF16;
            case F8E4M3FN, F8E4M3FNUZ -> Element.FP8;
            case F8E5M2, F8E5M2FNUZ -> Element.BF8;
            default -> Element.F8F6F4;
        };
    }

    /** The instruction for an {@code amdgpu.wmma}, if there is one. */
    public static @Nullable OpKind wmma(WmmaOp wmma) {
        Type a = wmma.sourceA().type();
        Type b = wmma.sourceB().type();
        if (Numbers.isNarrowFloat(a) != Numbers.isNarrowFloat(b)) {
            return null;
        }
        String factors =
                Numbers.isNarrowFloat(a) ? Numbers.mnemonic(a) + "_" + Numbers.mnemonic(b) : Numbers.mnemonic(a);
        String name = "rocdl.wmma." + wmma.destC().type().elementOrSelf() + ".16x16x" + wmma.k() + "." + factors;
        return wmma.context().definitions().findOp(name);
    }

    /** Whether the product has a shape that came with gfx1250. */
    public static boolean isWide(WmmaOp wmma) {
        return wmma.k()
                != (wmma.k() == 32 && wmma.sourceA().type().elementOrSelf().isInteger(4) ? 32 : 16);
    }
}
