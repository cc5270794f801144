package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.BlockScaleFormat;
import dev.sluice.dialect.nvvm.Fragment;
import dev.sluice.dialect.nvvm.MmaB1Op;
import dev.sluice.dialect.nvvm.MmaBlockScaleKind;
import dev.sluice.dialect.nvvm.MmaBlockScaleOp;
import dev.sluice.dialect.nvvm.MmaIntOverflow;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.MmaProduct;
import dev.sluice.dialect.nvvm.MmaSpBlockScaleOp;
import dev.sluice.dialect.nvvm.MmaSpSyncOp;
import dev.sluice.dialect.nvvm.MmaSyncOp;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.dialect.nvvm.MmaTypeAttr;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.ScaleVecSize;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shapes, types and registers of the {@code mma} operations. */
final class MmaChecks {
    private MmaChecks() {}

    static void inferResult(OpDraft draft) {
        int[] groups = ((DenseArrayAttr) Objects.requireNonNull(draft.attribute("operandSegmentSizes"))).toInts();
        int count = groups[MmaSyncOp.OPERAND_C_GROUP];
        if (count == 0) {
            throw draft.error("needs the registers of C");
        }
        Type register = draft.operandAt(groups[MmaSyncOp.OPERAND_A_GROUP] + groups[MmaSyncOp.OPERAND_B_GROUP])
                .type();
        Operation original = draft.original();
        if (original == null && groups[MmaSyncOp.OPERAND_A_GROUP] > 0) {
            stateFactorTypes(draft, Fragment.factorType(List.of(draft.operandAt(0))));
        }
        draft.result(
                original != null && widens(original)
                        ? original.result().type()
                        : new Fragment(register, count).struct());
    }

    /** MLIR leaves these out only in the custom syntax, so new operations get them. */
    private static void stateFactorTypes(OpDraft draft, @Nullable MmaType shown) {
        for (String name : List.of(MmaProduct.TYPE_OF_A, MmaProduct.TYPE_OF_B)) {
            if (shown != null && draft.attribute(name) == null) {
                draft.attribute(name, MmaTypeAttr.of(draft.context(), shown));
            }
        }
    }

    /** The oldest form alone may add f16 and give f32. */
    private static boolean widens(Operation op) {
        return op.result().type() == new Fragment(op.context().types().f32(), 8).struct()
                && MmaProduct.of(op).isByQuarters();
    }

    static void verifyDense(MmaSyncOp op) {
        MmaProduct product = MmaProduct.of(op.operation());
        requireShape(op.operation(), product, denseShapes(product));
        requireTypes(op.operation(), product, false, true);
        requireRegisters(op.operation(), product, product.a(), product.k());
        requireOverflow(op.operation(), product, op.intOverflowBehavior());
        if (product.a() == MmaType.B1 && (op.b1Op() == null || op.b1Op() == MmaB1Op.NONE)) {
            throw op.error("needs a 'b1Op' of xor_popc or and_popc for single bits");
        }
        if (!product.isByQuarters() && (op.layoutA() != MmaLayout.ROW || op.layoutB() != MmaLayout.COL)) {
            throw op.error("needs A by rows and B by columns; only m8n8k4 on f16 has other layouts");
        }
    }

    private static List<String> denseShapes(MmaProduct product) {
        return switch (product.a()) {
            case F16 -> List.of("m8n8k4", "m16n8k8", "m16n8k16");
            case BF16 -> List.of("m16n8k8", "m16n8k16");
            case TF32 -> List.of("m16n8k4", "m16n8k8");
            case F64 -> List.of("m8n8k4");
            case S8, U8 -> List.of("m8n8k16", "m16n8k16", "m16n8k32");
            case S4, U4 -> List.of("m8n8k32", "m16n8k32", "m16n8k64");
            case B1 -> List.of("m8n8k128", "m16n8k128", "m16n8k256");
            case F32, S32, E4M3, E5M2, E3M2, E2M3, E2M1 -> List.of();
        };
    }

    static void verifySparse(MmaSpSyncOp op) {
        MmaProduct product = MmaProduct.of(op.operation());
        boolean hasKind = op.kind() != null;
        requireShape(op.operation(), product, sparseShapes(product));
        requireTypes(op.operation(), product, product.isOnNarrowFloats(), true);
        requireRegisters(op.operation(), product, product.a(), product.k() / 2);
        requireOverflow(op.operation(), product, op.intOverflowBehavior());
        if (hasKind && !(product.isOnNarrowFloats() && op.orderedMetadata())) {
            throw op.error("can have a 'kind' only with 'orderedMetadata' and floats of at most 8 bits");
        }
        if (!hasKind && product.isOnNarrowFloats() && !(product.isOnFloat8() && product.c() == MmaType.F32)) {
            throw op.error("needs kind = #nvvm.mma_kind<f8f6f4> for these types");
        }
    }

    private static List<String> sparseShapes(MmaProduct product) {
        return switch (product.a()) {
            case F16, BF16 -> List.of("m16n8k16", "m16n8k32");
            case TF32 -> List.of("m16n8k8", "m16n8k16");
            case S8, U8 -> List.of("m16n8k32", "m16n8k64");
            case S4, U4 -> List.of("m16n8k64", "m16n8k128");
            case E4M3, E5M2, E3M2, E2M3, E2M1 -> List.of("m16n8k64");
            case F32, F64, S32, B1 -> List.of();
        };
    }

    static void verifyScaled(MmaBlockScaleOp op) {
        verifyScaled(op.operation(), op.kind(), op.scaleVecSize(), op.blockScaleFormat(), 1);
    }

    static void verifySparseScaled(MmaSpBlockScaleOp op) {
        if (!op.orderedMetadata()) {
            throw op.error("needs 'orderedMetadata'");
        }
        verifyScaled(op.operation(), op.kind(), op.scaleVecSize(), op.blockScaleFormat(), 2);
    }

    private static void verifyScaled(
            Operation op, MmaBlockScaleKind kind, ScaleVecSize size, BlockScaleFormat format, int sparsity) {
        MmaProduct product = MmaProduct.of(op);
        boolean inBytes = kind == MmaBlockScaleKind.MXF8F6F4;
        if (inBytes ? !product.isOnNarrowFloats() : product.a() != MmaType.E2M1 || product.b() != MmaType.E2M1) {
            throw op.error("needs A and B of " + (inBytes ? "floats of at most 8 bits" : "e2m1") + " for the kind "
                    + kind.keyword());
        }
        requireShape(op, product, List.of("m16n8k" + (inBytes ? 32 : 64) * sparsity));
        requireTypes(op, product, true, false);
        // Two e2m1 to a byte fill registers as 4-bit integers do.
        requireRegisters(op, product, inBytes ? product.a() : MmaType.U4, product.k() / sparsity);
        boolean powers = format == BlockScaleFormat.UE8M0;
        boolean exists =
                switch (size) {
                    case X1 -> inBytes && powers;
                    case X2 -> !inBytes && powers;
                    case X4 -> kind == MmaBlockScaleKind.MXF4NVF4 && !powers;
                };
        if (!exists) {
            throw op.error(
                    "cannot scale " + kind.keyword() + " by " + size.keyword() + " factors of " + format.keyword()
                            + "; mxf8f6f4 takes x1 of ue8m0, mxf4 and mxf4nvf4 take x2 of ue8m0, and mxf4nvf4 also x4 of ue4m3");
        }
    }

    private static void requireShape(Operation op, MmaProduct product, List<String> shapes) {
        if (shapes.isEmpty()) {
            throw op.error("cannot multiply matrices of " + product.a().keyword());
        } else if (!shapes.contains(product.shape())) {
            throw op.error("has no shape " + product.shape() + " for "
                    + product.a().keyword() + "; it has " + String.join(", ", shapes));
        }
    }

    private static void requireTypes(Operation op, MmaProduct product, boolean mayMix, boolean maySumHalves) {
        boolean alike = signless(product.a()) == signless(product.b());
        if (!alike && !mayMix) {
            throw op.error("cannot multiply " + product.a().keyword() + " by "
                    + product.b().keyword());
        }
        MmaType sum = product.c();
        boolean exists =
                switch (product.a()) {
                    case F64 -> sum == MmaType.F64;
                    case BF16, TF32, F32 -> sum == MmaType.F32;
                    case S8, U8, S4, U4, B1, S32 -> sum == MmaType.S32;
                    case F16, E4M3, E5M2, E3M2, E2M3, E2M1 ->
                        sum == MmaType.F32 || (maySumHalves && sum == MmaType.F16);
                };
        if (!exists) {
            throw op.error("cannot sum products of " + product.a().keyword() + " in " + sum.keyword());
        }
    }

    private static MmaType signless(MmaType type) {
        return type == MmaType.S8 ? MmaType.U8 : type == MmaType.S4 ? MmaType.U4 : type;
    }

    private static void requireRegisters(Operation op, MmaProduct product, MmaType packing, int heldColumnsOfA) {
        Context context = op.context();
        int lanes = NvidiaChip.WARP_SIZE / (product.isByQuarters() ? 4 : 1);
        requireFragment(
                op, MmaSyncOp.OPERAND_A_GROUP, Fragment.of(context, packing, product.m() * heldColumnsOfA / lanes));
        requireFragment(
                op, MmaSyncOp.OPERAND_B_GROUP, Fragment.of(context, packing, product.k() * product.n() / lanes));
        requireFragment(
                op, MmaSyncOp.OPERAND_C_GROUP, Fragment.of(context, product.c(), product.m() * product.n() / lanes));
    }

    private static void requireFragment(Operation op, int group, Fragment fragment) {
        if (!fragment.isHeldBy(op.operandGroup(group))) {
            throw op.error("needs " + fragment + " for " + "ABC".charAt(group) + ", but has "
                    + Value.types(op.operandGroup(group)));
        }
    }

    private static void requireOverflow(Operation op, MmaProduct product, @Nullable MmaIntOverflow overflow) {
        if (product.isOnIntegers() && overflow == null) {
            throw op.error("needs an 'intOverflowBehavior' for integers");
        }
    }
}
