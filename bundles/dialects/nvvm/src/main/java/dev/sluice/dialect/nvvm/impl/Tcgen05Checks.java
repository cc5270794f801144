package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.nvvm.CtaGroupKind;
import dev.sluice.dialect.nvvm.MmaBlockScaleKind;
import dev.sluice.dialect.nvvm.Tcgen05CpMulticast;
import dev.sluice.dialect.nvvm.Tcgen05CpOp;
import dev.sluice.dialect.nvvm.Tcgen05LdOp;
import dev.sluice.dialect.nvvm.Tcgen05LdStShape;
import dev.sluice.dialect.nvvm.Tcgen05MmaBlockScale;
import dev.sluice.dialect.nvvm.Tcgen05MmaBlockScaleOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaCollectorOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaSpBlockScaleOp;
import dev.sluice.dialect.nvvm.Tcgen05MmaSpOp;
import dev.sluice.dialect.nvvm.Tcgen05StOp;
import dev.sluice.dialect.nvvm.TensorMemoryAccess;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** The rules for tensor memory and the products that work on it. */
final class Tcgen05Checks {
    private Tcgen05Checks() {}

    static void verifyCopy(Tcgen05CpOp copy) {
        // The copy fills all 128 lanes, so a shape with fewer is repeated.
        Tcgen05CpMulticast multicast = copy.multicast();
        String needed =
                switch (copy.shape()) {
                    case SHAPE_64X128B ->
                        multicast == Tcgen05CpMulticast.WARPX2_01_23 || multicast == Tcgen05CpMulticast.WARPX2_02_13
                                ? null
                                : "'warpx2_01_23' or 'warpx2_02_13'";
                    case SHAPE_32X128B -> multicast == Tcgen05CpMulticast.WARPX4 ? null : "'warpx4'";
                    default -> multicast == Tcgen05CpMulticast.NONE ? null : "'none'";
                };
        if (needed != null) {
            throw copy.error(
                    "needs the multicast " + needed + " for '" + copy.shape().keyword() + "'");
        }
    }

    static void verifyLoad(Tcgen05LdOp load) {
        checkAccess(load.operation(), load.shape(), load.res().type(), load.offset());
    }

    static void verifyStore(Tcgen05StOp store) {
        checkAccess(store.operation(), store.shape(), store.val().type(), store.offset());
    }

    private static void checkAccess(Operation op, Tcgen05LdStShape shape, Type registers, @Nullable Value offset) {
        if ((shape == Tcgen05LdStShape.SHAPE_16X32BX2) != (offset != null)) {
            throw op.error("needs an offset for 'shape_16x32bx2', and takes none for other shapes");
        }
        if (TensorMemoryAccess.repeats(shape, registers) == 0) {
            throw op.error("moves at least " + TensorMemoryAccess.registersPerBlock(shape) + " registers for '"
                    + shape.keyword() + "', which " + registers + " does not hold");
        }
    }

    static void verifyProduct(Tcgen05MmaOp op) {
        checkLaneMask(op.operation(), op.ctaGroup(), op.disableOutputLane());
        checkShift(op.operation(), op.aShift(), op.matrixA(), op.collectorOp());
    }

    static void verifySparseProduct(Tcgen05MmaSpOp op) {
        checkLaneMask(op.operation(), op.ctaGroup(), op.disableOutputLane());
        checkShift(op.operation(), op.aShift(), op.matrixA(), op.collectorOp());
    }

    private static void checkLaneMask(Operation op, CtaGroupKind group, @Nullable Value mask) {
        int words = group == CtaGroupKind.CTA_1 ? 4 : 8;
        if (mask != null && ((VectorType) mask.type()).elementCount() != words) {
            throw op.error("needs a mask of vector<" + words + "xi32> for '" + group.keyword() + "'");
        }
    }

    private static void checkShift(Operation op, boolean shifts, Value matrixA, Tcgen05MmaCollectorOp collector) {
        if (shifts && !PointerType.is(matrixA.type())) {
            throw op.error("can shift A only in tensor memory");
        }
        if (shifts && (collector == Tcgen05MmaCollectorOp.FILL || collector == Tcgen05MmaCollectorOp.USE)) {
            throw op.error("cannot shift A and also keep it in the collector; use 'discard' or 'lastuse'");
        }
    }

    static void verifyScaledProduct(Tcgen05MmaBlockScaleOp op) {
        checkBlockSize(op.operation(), op.kind(), op.blockScale());
    }

    static void verifySparseScaledProduct(Tcgen05MmaSpBlockScaleOp op) {
        checkBlockSize(op.operation(), op.kind(), op.blockScale());
    }

    private static void checkBlockSize(Operation op, MmaBlockScaleKind kind, Tcgen05MmaBlockScale size) {
        if (kind == MmaBlockScaleKind.MXF4NVF4 && size == Tcgen05MmaBlockScale.DEFAULT) {
            throw op.error("needs a 'blockScale' of 'block16' or 'block32' for 'mxf4nvf4'");
        }
        if (kind != MmaBlockScaleKind.MXF4NVF4 && size == Tcgen05MmaBlockScale.BLOCK16) {
            throw op.error("has 'block16' only for 'mxf4nvf4', not for '" + kind.keyword() + "'");
        }
    }
}
