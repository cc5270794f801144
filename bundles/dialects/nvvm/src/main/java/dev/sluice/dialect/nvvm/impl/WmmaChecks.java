package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Fragment;
import dev.sluice.dialect.nvvm.MmaFrag;
import dev.sluice.dialect.nvvm.MmaFragAttr;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.dialect.nvvm.MmaTypeAttr;
import dev.sluice.dialect.nvvm.WmmaLoadOp;
import dev.sluice.dialect.nvvm.WmmaMmaOp;
import dev.sluice.dialect.nvvm.WmmaShape;
import dev.sluice.dialect.nvvm.WmmaStoreOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The fragments and chips of the {@code wmma} operations. */
final class WmmaChecks {
    private WmmaChecks() {}

    static void inferLoad(OpDraft draft) {
        MmaFrag matrix = MmaFragAttr.cast(Objects.requireNonNull(draft.slot(WmmaLoadOp.FRAG_SLOT)))
                .value();
        Fragment fragment = fragment(draft, matrix, WmmaLoadOp.ELTYPE_SLOT);
        draft.result(
                fragment.count() == 1 && fragment.register() instanceof FloatType
                        ? fragment.register()
                        : fragment.struct());
    }

    static void inferProduct(OpDraft draft) {
        draft.result(fragment(draft, MmaFrag.C, WmmaMmaOp.ELTYPE_B_SLOT).struct());
    }

    static void verifyStore(WmmaStoreOp op) {
        Fragment fragment = fragment(op.operation(), MmaFrag.C, op.eltype());
        if (!fragment.isHeldBy(op.args())) {
            throw op.error("needs " + fragment + " to store, but has " + Value.types(op.args()));
        }
    }

    static void verifyProduct(WmmaMmaOp op) {
        Fragment a = fragment(op.operation(), MmaFrag.A, op.eltypeA());
        Fragment b = fragment(op.operation(), MmaFrag.B, op.eltypeA());
        Fragment c = fragment(op.operation(), MmaFrag.C, op.eltypeB());
        if ((op.eltypeA() == MmaType.S8 || op.eltypeA() == MmaType.U8) != (op.eltypeB() == MmaType.S32)) {
            throw op.error("cannot sum products of " + op.eltypeA().keyword() + " in "
                    + op.eltypeB().keyword());
        }
        List<Type> registers = new ArrayList<>(a.types());
        registers.addAll(b.types());
        registers.addAll(c.types());
        if (!registers.equals(Value.types(op.args()))) {
            throw op.error(
                    "needs " + a + " for A, " + b + " for B and " + c + " for C, but has " + Value.types(op.args()));
        }
    }

    private static Fragment fragment(OpDraft draft, MmaFrag matrix, int typeSlot) {
        MmaType type =
                MmaTypeAttr.cast(Objects.requireNonNull(draft.slot(typeSlot))).value();
        Fragment fragment = WmmaShape.of(draft).fragment(draft.context(), matrix, type);
        if (fragment == null) {
            throw draft.error(noFragment(WmmaShape.of(draft), matrix, type));
        }
        return fragment;
    }

    private static Fragment fragment(Operation op, MmaFrag matrix, MmaType type) {
        Fragment fragment = WmmaShape.of(op).fragment(op.context(), matrix, type);
        if (fragment == null) {
            throw op.error(noFragment(WmmaShape.of(op), matrix, type));
        }
        return fragment;
    }

    private static String noFragment(WmmaShape shape, MmaFrag matrix, MmaType type) {
        return "has no matrix " + matrix + " of " + type.keyword() + " in the shape " + shape;
    }

    static String featureOfLoad(WmmaLoadOp op) {
        return feature(op.k(), op.eltype());
    }

    static String featureOfStore(WmmaStoreOp op) {
        return feature(op.k(), op.eltype());
    }

    static String featureOfProduct(WmmaMmaOp op) {
        return feature(op.k(), op.eltypeA());
    }

    // PTX 6.3 added the '.aligned' that current assemblers insist on.
    private static String feature(int k, MmaType type) {
        return k != 16 ? "sm80" : type == MmaType.F16 || type == MmaType.F32 ? "ptx63" : "sm72 & ptx63";
    }
}
